<?php
/** A reader's record is personal data: it is exported and erased on request, and goes with the user. */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

const ENTRIES_IN_AN_EXPORT = 2000;

/** Each page of the export is a backup, which the reader can restore in the game. */
function export_record( string $email, int $page = 1 ): array {
	$user   = get_user_by( 'email', $email );
	$rows   = $user && has_entries_table() ? entries_since( $user->ID, 0, ENTRIES_IN_AN_EXPORT, ( $page - 1 ) * ENTRIES_IN_AN_EXPORT ) : array();
	$backup = array( 'kind' => 'spider-solitaire-backup' );
	foreach ( $rows as $row ) {
		foreach ( (array) json_decode( $row->entry_text ) as $name => $value ) {
			if ( 'version' === $name ) {
				$backup['version'] = $value;
			} elseif ( is_array( $value ) && 'kind' !== $name ) {
				$backup[ $name ] = array_merge( $backup[ $name ] ?? array(), $value );
			}
		}
	}
	$item = array(
		'group_id'    => 'spider-solitaire',
		'group_label' => __( 'Spider Solitaire', 'spider-solitaire' ),
		'item_id'     => "spider-solitaire-$page",
		'data'        => array(
			array(
				'name'  => __( 'Games, statistics and settings, as a backup', 'spider-solitaire' ),
				// The export is a web page, and the texts are the reader's own.
				'value' => wp_json_encode( $backup, JSON_HEX_TAG | JSON_HEX_AMP | JSON_UNESCAPED_SLASHES ),
			),
		),
	);
	return array(
		'data' => $rows ? array( $item ) : array(),
		'done' => count( $rows ) < ENTRIES_IN_AN_EXPORT,
	);
}

function erase_record( string $email ): array {
	$user = get_user_by( 'email', $email );
	return array(
		'items_removed'  => $user && delete_entries( $user->ID ),
		'items_retained' => false,
		'messages'       => array(),
		'done'           => true,
	);
}

function add_exporter( array $exporters ): array {
	$exporters['spider-solitaire'] = array(
		'exporter_friendly_name' => __( 'Spider Solitaire', 'spider-solitaire' ),
		'callback'               => __NAMESPACE__ . '\export_record',
	);
	return $exporters;
}

function add_eraser( array $erasers ): array {
	$erasers['spider-solitaire'] = array(
		'eraser_friendly_name' => __( 'Spider Solitaire', 'spider-solitaire' ),
		'callback'             => __NAMESPACE__ . '\erase_record',
	);
	return $erasers;
}

add_filter( 'wp_privacy_personal_data_exporters', __NAMESPACE__ . '\add_exporter' );
add_filter( 'wp_privacy_personal_data_erasers', __NAMESPACE__ . '\add_eraser' );
add_action( 'deleted_user', __NAMESPACE__ . '\delete_entries' );
// On a network, a user is taken off each site before being deleted.
add_action( 'remove_user_from_blog', __NAMESPACE__ . '\delete_entries' );
