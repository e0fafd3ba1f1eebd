<?php
/**
 * Plugin Name: Spider Solitaire
 * Description: Puts a game of Spider Solitaire in a post or page, as a block or the [spider_game] shortcode.
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: spider-solitaire
 * Update URI: false
 */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

require __DIR__ . '/accounts.php';
require __DIR__ . '/entries.php';
require __DIR__ . '/options.php';
require __DIR__ . '/paragraphs.php';
require __DIR__ . '/privacy.php';
require __DIR__ . '/properties.php';
require __DIR__ . '/render.php';
require __DIR__ . '/scripts.php';

function register(): void {
	register_editor_script();
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
	add_shortcode( 'spider_game', __NAMESPACE__ . '\render_shortcode' );
	// WordPress runs shortcodes at 11.
	add_filter( 'the_content', __NAMESPACE__ . '\lift_games_from_paragraphs', 12 );
}

add_action( 'init', __NAMESPACE__ . '\register' );
