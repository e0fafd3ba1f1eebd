<?php
/** Which scripts load, and where. */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

/** A script's address follows its bytes, so that no cache serves an old one after an update. */
function version_of( string $path ): string {
	return array( {{digests}} )[ $path ];
}

function register_editor_script(): void {
	$dependencies = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n' );
	wp_register_script( 'spider-solitaire-editor', plugins_url( 'editor.js', PLUGIN_FILE ), $dependencies, version_of( 'editor.js' ), true );
	wp_set_script_translations( 'spider-solitaire-editor', 'spider-solitaire' );
}

function enqueue_in_footer( string $handle, string $path ): void {
	wp_enqueue_script( $handle, plugins_url( $path, PLUGIN_FILE ), array(), version_of( $path ), true );
	wp_script_add_data( $handle, 'strategy', 'defer' );
}

/** Called as a game is rendered, so that other pages load nothing. */
function enqueue_game_scripts(): void {
	// The editor renders the post behind the scenes, and has no use for the game.
	if ( is_admin() ) {
		return;
	}
	// The language goes first, so that the game never shows in English before it.
	$language = sanitize_key( explode( '-', get_bloginfo( 'language' ) )[0] );
	if ( is_file( __DIR__ . "/languages/$language.min.js" ) ) {
		enqueue_in_footer( "spider-solitaire-$language", "languages/$language.min.js" );
	}
	// The classic build, because optimizer plugins drop type="module".
	enqueue_in_footer( 'spider-solitaire', 'spider-solitaire.min.js' );
}

function enqueue_reader_script(): void {
	if ( ! is_admin() ) {
		enqueue_in_footer( 'spider-solitaire-reader', 'reader.min.js' );
	}
}
