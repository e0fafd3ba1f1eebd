<?php
/** Takes a shortcode's game out of its paragraph, so that the theme spaces and aligns it as it does a block. */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

const ID_ATTRIBUTE = '~\sid\s*=\s*(?:"[^"]*"|\'[^\']*\'|[^\s>]+)~i';

/** False for a piece that was cut from the middle of a link or of bold text. */
function closes_its_tags( string $html ): bool {
	return preg_match_all( '~<(?!(?:br|wbr|img|input)\b)[a-z]~i', $html ) === substr_count( $html, '</' );
}

function trim_breaks( string $html ): string {
	return preg_replace( '~^(?:\s|<br ?/?>)+|(?:\s|<br ?/?>)+$~', '', $html ) ?? $html;
}

/** Each stretch of text gets a paragraph with the same style. Only the first keeps the anchor. */
function split_paragraph( array $match ): string {
	list( $paragraph, $opening_tag, $inside ) = $match;

	$game   = '~(<span class="' . WRAPPER_CLASS . '.*?' . preg_quote( STRUT, '~' ) . '</span>)~s';
	$pieces = preg_split( $game, $inside, -1, PREG_SPLIT_DELIM_CAPTURE );
	if ( ! $pieces || 1 === count( $pieces ) ) {
		return $paragraph;
	}
	$html = '';
	foreach ( array_chunk( $pieces, 2 ) as $text_and_game ) {
		$text = trim_breaks( $text_and_game[0] );
		if ( ! closes_its_tags( $text ) ) {
			return $paragraph;
		}
		if ( '' !== $text || preg_match( ID_ATTRIBUTE, $opening_tag ) ) {
			$html .= "$opening_tag$text</p>";
		}
		$html       .= $text_and_game[1] ?? '';
		$opening_tag = preg_replace( ID_ATTRIBUTE, '', $opening_tag );
	}
	return $html;
}

/** Untyped, because another plugin's filter may hand on anything. */
function lift_games_from_paragraphs( $content ) {
	if ( ! is_string( $content ) || false === strpos( $content, STRUT ) ) {
		return $content;
	}
	$paragraph = '~(<p(?:\s[^>]*)?>)((?:[^<]++|<(?!/?p[\s>]))*+)</p>~';
	return preg_replace_callback( $paragraph, __NAMESPACE__ . '\split_paragraph', $content ) ?? $content;
}
