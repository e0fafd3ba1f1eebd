<?php
/** The markup of a game, for the block and the shortcode alike. */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

/** The height that the game gives itself. */
const NATURAL_HEIGHT = '{{naturalHeight}}';

function render_block( array $attributes ): string {
	$names = array_flip( array( 'suits', 'deal', 'theme', 'height', 'storageKey' ) );
	return render_game( array_intersect_key( $attributes, $names ), get_block_wrapper_attributes() );
}

/** Before WordPress 6.5, a shortcode with no options is given an empty string. */
function render_shortcode( $attributes ): string {
	return render_game( rejoin_words( (array) $attributes ) );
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
	return '<p role="note">' . str_replace( '[', '&#91;', esc_html( $note ) ) . '</p>';
}

/**
 * The child holds the game's place until the script runs, and is not shown after that. Styles are inline
 * because a classic theme prints a shortcode's stylesheet in the footer, too late to stop the page jumping.
 */
function render_game( array $typed, ?string $wrapper_attributes = null ): string {
	if ( is_feed() ) {
		return '';
	}
	enqueue_game_scripts();
	list( $options, $ignored ) = read_options( $typed );

	$align  = isset( $options['align'] ) ? " align{$options['align']}" : '';
	$height = isset( $options['height'] ) ? ";height:{$options['height']}" : '';
	$game   = array(
		'suits'       => $options['suits'] ?? '1',
		'deal'        => $options['deal'] ?? null,
		'theme'       => $options['theme'] ?? null,
		'storage-key' => $options['storagekey'] ?? null,
		'style'       => "display:block;container-type:inline-size$height",
	);
	return sprintf(
		'<div %s><spider-game %s><div style="height:%s;max-height:100%%"><noscript>%s</noscript></div></spider-game>%s</div>',
		$wrapper_attributes ?? format_attributes( array( 'class' => "wp-block-spider-solitaire-game$align" ) ),
		format_attributes( $game ),
		NATURAL_HEIGHT,
		esc_html__( 'Spider Solitaire needs JavaScript.', 'spider-solitaire' ),
		render_ignored( $ignored )
	);
}
