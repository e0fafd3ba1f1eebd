<?php
/** The requests that keep a signed-in reader's record on the site. */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

const READER_ACTION = 'spider_solitaire_reader';
/** Five years of ten games a day take about 8 MB. */
const MOST_READER_BYTES = 50000000;
const MOST_BODY_BYTES   = 60000;
const MOST_ROWS_READ    = 200;

/** Sites in different folders of one host share a browser's storage, so the folder is part of the id. */
function current_player(): string {
	return is_user_logged_in() ? 'wordpress:' . wp_parse_url( home_url( '/' ), PHP_URL_PATH ) . ':' . get_current_user_id() : '';
}

/** WordPress forbids caching this reply, and lets no other site read it. */
function send_reader(): void {
	$reader = array( 'player' => current_player() );
	if ( is_user_logged_in() ) {
		$reader += array(
			'nonce' => wp_create_nonce( 'wp_rest' ),
			'url'   => rest_url( 'spider-solitaire/v1/record' ),
		);
	}
	wp_send_json( $reader );
}

/** A tab that was left open by the last reader must not reach this one's record. */
function is_for_reader( \WP_REST_Request $request ): bool {
	return is_user_logged_in() && current_player() === ( $request->get_query_params()['player'] ?? null );
}

function uncached( ?array $data, int $status ): \WP_REST_Response {
	return new \WP_REST_Response( $data, $status, array( 'Cache-Control' => 'no-store' ) );
}

function read_record( \WP_REST_Request $request ): \WP_REST_Response {
	$since   = (int) ( $request->get_query_params()['since'] ?? 0 );
	// Asked first, so that a write which comes between the two queries is not passed over.
	$highest = last_write_number( get_current_user_id() );
	$rows    = entries_since( get_current_user_id(), $since, MOST_ROWS_READ );
	$entries = array();
	$last    = min( $since, $highest );
	$bytes   = 0;
	foreach ( $rows as $row ) {
		$bytes += strlen( wp_json_encode( array( $row->entry_key => $row->entry_text ) ) );
		if ( $entries && $bytes > MOST_BODY_BYTES - 100 ) {
			break;
		}
		$entries[ $row->entry_key ] = $row->entry_text;
		$last                       = (int) $row->write_number;
	}
	return uncached(
		array(
			'entries' => (object) $entries,
			'last'    => $last,
			'more'    => $last < $highest,
		),
		200
	);
}

function are_entries( $entries ): bool {
	if ( ! is_array( $entries ) || ! $entries ) {
		return false;
	}
	foreach ( $entries as $key => $text ) {
		if ( ! is_string( $text ) || ! preg_match( '/^[a-z0-9]{1,32}$/D', (string) $key ) ) {
			return false;
		}
	}
	return true;
}

function write_record( \WP_REST_Request $request ) {
	$refuse = fn( int $status, string $message ) => new \WP_Error( 'spider_solitaire_refused', $message, array( 'status' => $status ) );
	if ( strlen( $request->get_body() ) > MOST_BODY_BYTES ) {
		return $refuse( 413, __( 'That request is too large.', 'spider-solitaire' ) );
	}
	$entries = $request->get_json_params();
	if ( ! are_entries( $entries ) ) {
		return $refuse( 400, __( 'The body must be a JSON object of texts, under keys of small letters and digits.', 'spider-solitaire' ) );
	}
	if ( bytes_with( get_current_user_id(), $entries ) > MOST_READER_BYTES ) {
		return $refuse( 413, __( 'This reader’s record is full.', 'spider-solitaire' ) );
	}
	return write_entries( get_current_user_id(), $entries ) ? uncached( null, 204 ) : $refuse( 503, __( 'The record could not be stored.', 'spider-solitaire' ) );
}

function register_record_route(): void {
	if ( ! has_entries_table() ) {
		return;
	}
	$route = fn( string $method, string $callback ) => array(
		'methods'             => $method,
		'callback'            => __NAMESPACE__ . "\\$callback",
		'permission_callback' => __NAMESPACE__ . '\is_for_reader',
	);
	register_rest_route( 'spider-solitaire/v1', '/record', array( $route( 'GET', 'read_record' ), $route( 'POST', 'write_record' ) ) );
}

add_action( 'rest_api_init', __NAMESPACE__ . '\register_record_route' );
add_action( 'wp_ajax_' . READER_ACTION, __NAMESPACE__ . '\send_reader' );
add_action( 'wp_ajax_nopriv_' . READER_ACTION, __NAMESPACE__ . '\send_reader' );
