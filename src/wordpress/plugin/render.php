<?php
/** The markup of a game, for the block and the shortcode alike. */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

/** The height that the game gives itself. */
const NATURAL_HEIGHT = '{{naturalHeight}}';

const WRAPPER_CLASS = 'wp-block-spider-solitaire-game';

/**
 * A Row, a Stack or a table cell shrinks to fit its content, and the game has no width of its own.
 * This asks for all the room there is, and never forces more. The editor's preview has the same.
 */
const STRUT = '<span style="display:grid;grid-template-columns:minmax(0,max(100vw,900px))"></span>';

function render_block( array $attributes ): string {
	if ( is_feed() ) {
		return '';
	}
	$names = array_flip( array( 'suits', 'deal', 'grade', 'without', 'theme', 'height', 'storageKey', 'accounts' ) );
	$typed = array_intersect_key( $attributes, $names ) + (array) $attributes['properties'];

	list( $options, $ignored ) = read_options( $typed );
	return sprintf( '<div %s>%s</div>', get_block_wrapper_attributes(), render_game( $options, $ignored ) );
}

/** Spans throughout, because a div would end the paragraph that the shortcode is in. */
function render_shortcode( $attributes ): string {
	if ( is_feed() ) {
		return '';
	}
	// Before WordPress 6.5, a shortcode with no options is given an empty string.
	list( $options, $ignored ) = read_options( rejoin_words( (array) $attributes ) );

	$class = WRAPPER_CLASS . ( isset( $options['align'] ) ? " align{$options['align']}" : '' );
	return sprintf( '<span class="%s" style="display:block">%s</span>', $class, render_game( $options, $ignored ) );
}

function format_attributes( array $attributes ): string {
	$pairs = array();
	foreach ( $attributes as $name => $value ) {
		if ( null !== $value ) {
			$pairs[] = sprintf( '%s="%s"', $name, esc_attr( $value ) );
		}
	}
	return implode( ' ', $pairs );
}

/** Only someone who can mend the mistake is told of it. */
function render_ignored( array $ignored ): string {
	if ( ! $ignored || ! current_user_can( 'edit_post', get_the_ID() ) ) {
		return '';
	}
	/* translators: %s: a list of options, such as "suits=3". */
	$note = sprintf( __( 'Spider Solitaire ignored %s. Visitors do not see this note.', 'spider-solitaire' ), implode( ', ', $ignored ) );
	return '<span role="note" style="display:block;margin-top:1em">' . str_replace( '[', '&#91;', esc_html( $note ) ) . '</span>';
}

/**
 * The child holds the game's place until the script runs, and is not shown after that. Styles are inline
 * because a classic theme prints a shortcode's stylesheet in the footer, too late to stop the page jumping.
 */
function render_game( array $options, array $ignored ): string {
	enqueue_game_scripts();

	$height = isset( $options['height'] ) ? ";height:{$options['height']}" : '';
	$game   = array(
		'suits'       => $options['suits'] ?? '1',
		'deal'        => $options['deal'] ?? null,
		'grade'       => $options['grade'] ?? null,
		'without'     => $options['without'] ?? null,
		'theme'       => $options['theme'] ?? null,
		'storage-key' => $options['storagekey'] ?? null,
		'links'       => 'on' === ( $options['links'] ?? null ) ? '' : null,
		'style'       => "display:block;container-type:inline-size$height" . format_properties( $options ),
	);
	$tag    = 'spider-game';
	if ( 'on' === ( $options['accounts'] ?? null ) && is_user_logged_in() ) {
		// The reader's script finds out who that is, and then puts the game here.
		$tag                 = 'spider-game-placeholder';
		$game['data-reader'] = admin_url( 'admin-ajax.php?action=' . READER_ACTION, 'relative' );
		create_entries_table();
		enqueue_reader_script();
	}
	return sprintf(
		'<%1$s %2$s><span style="display:block;height:%3$s;max-height:100%%"><noscript>%4$s</noscript></span></%1$s>%5$s%6$s',
		$tag,
		format_attributes( $game ),
		NATURAL_HEIGHT,
		esc_html__( 'Spider Solitaire needs JavaScript.', 'spider-solitaire' ),
		render_ignored( $ignored ),
		STRUT
	);
}
