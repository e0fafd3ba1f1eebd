<?php
/** Reads options as people type them. Each reader takes tidied text, and gives null for what it cannot use. */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

const LAST_DEAL = 2147483647;
const FEATURES  = array( 'new', 'undo', 'hint', 'solver', 'review', 'practice', 'daily', 'share', 'games', 'statistics', 'backup', 'settings' );
const QUOTES    = '"\'“”„‟‘’‚″′«»「」';

function one_of( string $text, array $choices ): ?string {
	return in_array( strtolower( $text ), $choices, true ) ? strtolower( $text ) : null;
}

function read_suits( string $text ): ?string {
	return preg_match( '/^([124])(?:[ -]?suits?)?$/i', $text, $match ) ? $match[1] : null;
}

/** "2027-1-14", "14/01/2027" or "14 Jan 2027". One that could have the day or the month first is refused. */
function read_date( string $text ): ?string {
	$text = preg_replace( '/\p{Pd}/u', '-', $text );
	if ( preg_match( '/^([0-9]{4})[-\/. ]+([0-9]{1,2})[-\/. ]+([0-9]{1,2})\.?$/', $text, $match ) ) {
		$readings = array( array( $match[1], $match[2], $match[3] ) );
	} elseif ( preg_match( '/^([0-9]{1,2})[-\/. ]+([0-9]{1,2})[-\/. ]+([0-9]{4})\.?$/', $text, $match ) ) {
		$readings = array( array( $match[3], $match[1], $match[2] ), array( $match[3], $match[2], $match[1] ) );
	} else {
		$parsed   = date_parse( $text );
		$is_named = preg_match( '/[a-z]{3}/i', $text ) && ! $parsed['error_count'];
		$readings = $is_named ? array( array( $parsed['year'], $parsed['month'], $parsed['day'] ) ) : array();
	}
	$dates = array();
	foreach ( $readings as list( $year, $month, $day ) ) {
		$date = sprintf( '%04d-%02d-%02d', $year, $month, $day );
		if ( $date > '1970-01-01' && checkdate( (int) $month, (int) $day, (int) $year ) ) {
			$dates[ $date ] = $date;
		}
	}
	return 1 === count( $dates ) ? reset( $dates ) : null;
}

/** "daily", a date, "617", "#617", "ms617", "617." or "1,000". */
function read_deal( string $text ): ?string {
	if ( ! preg_match( '/^(?:#|ms|no\.?)? ?([0-9]+|[0-9]{1,3}(?:[ ,.\'’][0-9]{3})+)\.?$/iu', $text, $match ) ) {
		return one_of( $text, array( 'daily' ) ) ?? read_date( $text );
	}
	$number = (float) preg_replace( '/[^0-9]/', '', $match[1] );
	return $number >= 1 && $number <= LAST_DEAL ? (string) (int) $number : null;
}

function read_grade( string $text ): ?string {
	return one_of( $text, array( 'gentle', 'fair', 'tough' ) );
}

function feature_words( string $text ): array {
	return preg_split( '/[ ,]+/', strtolower( $text ), -1, PREG_SPLIT_NO_EMPTY );
}

/** One misspelt word must not bring back the other features. */
function read_without( string $text ): ?string {
	return implode( ' ', array_intersect( FEATURES, feature_words( $text ) ) ) ?: null;
}

function read_theme( string $text ): ?string {
	return one_of( $text, array( 'green', 'dark', 'light', 'contrast' ) );
}

/** A bare number means pixels. A percentage is refused: a post has no height to take a share of. */
function read_height( string $text ): ?string {
	if ( ! preg_match( '/^([0-9]{1,4}(?:\.[0-9]+)?) ?(px|r?em|[sdl]?vh|vw)?$/', strtolower( $text ), $match ) ) {
		return null;
	}
	return (float) $match[1] > 0 ? $match[1] . ( $match[2] ?? 'px' ) : null;
}

/** Brackets are among what is left out, because WordPress would run a shortcode that it found in a block. */
function read_storage_key( string $text ): ?string {
	$key = trim( preg_replace( '/[^\p{L}\p{M}\p{N} _.:\/-]/u', '', $text ) );
	return '' === $key ? null : $key;
}

function read_switch( string $text ): ?string {
	if ( null !== one_of( $text, array( 'true', 'yes', 'on', '1', 'links', 'accounts' ) ) ) {
		return 'on';
	}
	return null === one_of( $text, array( 'false', 'no', 'off', '0' ) ) ? null : 'off';
}

function read_align( string $text ): ?string {
	return one_of( $text, array( 'wide', 'full' ) );
}

/** Takes off the entities, odd spaces and curly quotes that editors and word processors add. */
function tidy( $value ): string {
	$text = is_scalar( $value ) ? wp_check_invalid_utf8( (string) $value ) : '';
	$text = html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	$text = preg_replace( '/[\s\p{Z}\p{Cf}]+/u', ' ', $text );
	return (string) preg_replace( '/^[ ' . QUOTES . ']+|[ ,' . QUOTES . ']+$/u', '', (string) $text );
}

/**
 * WordPress splits a shortcode at any space outside straight quotes, so `height=600 px` and
 * `storage-key=“my game”` arrive in pieces. Each loose word goes back to the option before it.
 */
function rejoin_words( array $attributes ): array {
	$options = array();
	$last    = null;
	foreach ( $attributes as $name => $value ) {
		if ( is_int( $name ) && null !== one_of( tidy( $value ), array( 'links', 'accounts' ) ) ) {
			$options[ tidy( $value ) ] = 'true';
		} elseif ( is_int( $name ) && null !== $last ) {
			$options[ $last ] .= " $value";
		} else {
			$options[ $name ] = $value;
			$last             = $name;
		}
	}
	return $options;
}

function plain_name( string $name ): string {
	return str_replace( array( '-', '_' ), '', strtolower( $name ) );
}

/** Gives the usable options by name, and a list of what was typed in vain. */
function read_options( array $typed ): array {
	$readers = array(
		'suits'      => 'read_suits',
		'deal'       => 'read_deal',
		'grade'      => 'read_grade',
		'without'    => 'read_without',
		'theme'      => 'read_theme',
		'height'     => 'read_height',
		'storagekey' => 'read_storage_key',
		'align'      => 'read_align',
		'links'      => 'read_switch',
		'accounts'   => 'read_switch',
	);
	foreach ( PROPERTIES as $property => $reader ) {
		$readers[ plain_name( $property ) ] = $reader;
	}
	$options = array();
	$ignored = array();
	foreach ( $typed as $typed_name => $typed_value ) {
		$name = plain_name( (string) $typed_name );
		$text = tidy( $typed_value );
		if ( '' === $text ) {
			continue;
		}
		$value = isset( $readers[ $name ] ) ? call_user_func( __NAMESPACE__ . '\\' . $readers[ $name ], $text ) : null;
		if ( null === $value ) {
			$ignored[] = is_int( $typed_name ) ? $text : "$typed_name=$text";
		} else {
			$options[ $name ] = $value;
		}
		if ( 'without' === $name && null !== $value ) {
			$ignored = array_merge( $ignored, array_diff( feature_words( $text ), FEATURES ) );
		}
	}
	return array( $options, $ignored );
}
