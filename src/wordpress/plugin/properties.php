<?php
/** Reads the game's CSS properties. Any author may set them, so a value can only ever be a value. */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

require_once __DIR__ . '/colour-names.php';

/** Each `--spider-*` property, by the rest of its name, and its reader. */
const PROPERTIES = array(
	'table'       => 'read_paint',
	'text'        => 'read_paint',
	'accent'      => 'read_paint',
	'dialog'      => 'read_paint',
	'card-back'   => 'read_paint',
	'card-face'   => 'read_paint',
	'spades'      => 'read_paint',
	'hearts'      => 'read_paint',
	'diamonds'    => 'read_paint',
	'clubs'       => 'read_paint',
	'logo'        => 'read_logo',
	'ornament'    => 'read_ornament',
	'card-radius' => 'read_length',
	'gap'         => 'read_length',
	'motion'      => 'read_duration',
	'font'        => 'read_font',
);

const PAINT_FUNCTIONS = 'rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color(?:-mix)?|(?:repeating-)?(?:linear|radial|conic)-gradient';
const LONGEST_PAINT   = 500;

/** A colour or a gradient: plain words, and those functions with their brackets closed. */
function read_paint( string $text ): ?string {
	if ( preg_match( '/^(?:[0-9a-f]{3}){1,2}$/i', $text ) ) {
		return "#$text";
	}
	// A browser would draw nothing at all for a name or a code that is no colour.
	if ( ! str_contains( $text, '(' ) ) {
		$is_code = preg_match( '/^#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})$/i', $text );
		return $is_code ? $text : one_of( str_replace( ' ', '', $text ), COLOUR_NAMES );
	}
	$pattern = '/^((?:(?:' . PAINT_FUNCTIONS . ')\((?1)\)|[a-z0-9#%.+-]++(?!\()|[ ,\/])++)$/i';
	return strlen( $text ) <= LONGEST_PAINT && preg_match( $pattern, $text ) ? $text : null;
}

/** The id of an image in the media library, or an address. */
function read_logo( string $text ): ?string {
	$address = ctype_digit( $text ) ? (string) wp_get_attachment_image_url( (int) $text, 'medium' ) : $text;
	if ( ! preg_match( '#^(?:https?:)?/#i', $address ) ) {
		return null;
	}
	$encode = fn( array $match ): string => rawurlencode( $match[0] );
	return 'url(' . preg_replace_callback( '#[^a-z0-9:/?&=%._~+,@-]#i', $encode, $address ) . ')';
}

function read_ornament( string $text ): ?string {
	return one_of( $text, array( 'none' ) );
}

/** A bare number takes the first of the units. */
function read_amount( string $text, array $units ): ?string {
	if ( ! preg_match( '/^([0-9]{0,4}\.?[0-9]+) ?(' . implode( '|', $units ) . ')?$/', strtolower( $text ), $match ) ) {
		return null;
	}
	return $match[1] . ( $match[2] ?? $units[0] );
}

function read_length( string $text ): ?string {
	return read_amount( $text, array( 'px', 'em', 'rem', '%', 'vw' ) );
}

function read_duration( string $text ): ?string {
	return read_amount( $text, array( 'ms', 's' ) );
}

/** Names are quoted afresh, since editors curl quotes and `tidy` takes off the outer ones. */
function read_font( string $text ): ?string {
	$families = array();
	foreach ( explode( ',', $text ) as $typed ) {
		$family = tidy( $typed );
		if ( ! preg_match( '/^[\p{L}\p{M}\p{N} .+_-]+$/u', $family ) ) {
			return null;
		}
		$families[] = preg_match( '/^[a-z-]+$/i', $family ) ? $family : "'$family'";
	}
	return implode( ', ', $families );
}

/** The declarations for a style attribute, each after a semicolon. */
function format_properties( array $options ): string {
	$style = '';
	foreach ( array_keys( PROPERTIES ) as $property ) {
		$value  = $options[ plain_name( $property ) ] ?? null;
		$style .= null === $value ? '' : ";--spider-$property:$value";
	}
	return $style;
}
