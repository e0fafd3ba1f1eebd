<?php
/** The table of readers' records. A record is a set of texts that the game writes and reads, each under a key. */

namespace SpiderSolitaire;

defined( 'ABSPATH' ) || exit;

/** Set once the table is there, which is when a game with accounts is first shown to a signed-in reader. */
const TABLE_OPTION = 'spider_solitaire_entries';

function entries_table(): string {
	global $wpdb;
	return $wpdb->prefix . 'spider_solitaire_entries';
}

function has_entries_table(): bool {
	return (bool) get_option( TABLE_OPTION );
}

function create_entries_table(): void {
	global $wpdb;
	$table   = entries_table();
	$created = has_entries_table() || false !== $wpdb->query(
		"CREATE TABLE IF NOT EXISTS $table (
			write_number bigint unsigned NOT NULL AUTO_INCREMENT PRIMARY KEY,
			user_id bigint unsigned NOT NULL,
			entry_key varchar(32) NOT NULL,
			entry_text text NOT NULL,
			UNIQUE KEY entry (user_id, entry_key),
			KEY news (user_id, write_number)
		) {$wpdb->get_charset_collate()}"
	);
	if ( $created ) {
		update_option( TABLE_OPTION, '1' );
	}
}

/** A reader's entries that were written after `$since`, the earliest first. */
function entries_since( int $user_id, int $since, int $most, int $skipped = 0 ): array {
	global $wpdb;
	$table = entries_table();
	$query = "SELECT write_number, entry_key, entry_text FROM $table
		WHERE user_id = %d AND write_number > %d ORDER BY write_number LIMIT %d OFFSET %d";
	return $wpdb->get_results( $wpdb->prepare( $query, $user_id, $since, $most, $skipped ) );
}

function last_write_number( int $user_id ): int {
	global $wpdb;
	$table = entries_table();
	return (int) $wpdb->get_var( $wpdb->prepare( "SELECT MAX(write_number) FROM $table WHERE user_id = %d", $user_id ) );
}

/** A row takes room beyond its text, so each counts for this much more. */
const ROW_BYTES = 100;

/** The room that a reader's record would take with these entries written. */
function bytes_with( int $user_id, array $entries ): int {
	global $wpdb;
	$table = entries_table();
	$keys  = implode( ',', array_fill( 0, count( $entries ), '%s' ) );
	$query = "SELECT SUM(LENGTH(entry_text) + %d) FROM $table WHERE user_id = %d AND entry_key NOT IN ($keys)";
	$kept  = (int) $wpdb->get_var( $wpdb->prepare( $query, ROW_BYTES, $user_id, ...array_map( 'strval', array_keys( $entries ) ) ) );
	return $kept + strlen( implode( '', $entries ) ) + ROW_BYTES * count( $entries );
}

/** One reader's writes take turns. Otherwise a later number could be read before an earlier one is stored, and hide it. */
function write_entries( int $user_id, array $entries ): bool {
	global $wpdb;
	$table = entries_table();
	$lock  = md5( DB_NAME . " $table $user_id" );
	$rows  = array();
	foreach ( $entries as $key => $text ) {
		$rows[] = $wpdb->prepare( '(%d, %s, %s)', $user_id, $key, $text );
	}
	if ( '0' === $wpdb->get_var( $wpdb->prepare( 'SELECT GET_LOCK(%s, 10)', $lock ) ) ) {
		return false;
	}
	$written = $wpdb->query( "REPLACE INTO $table (user_id, entry_key, entry_text) VALUES " . implode( ',', $rows ) );
	$wpdb->query( $wpdb->prepare( 'SELECT RELEASE_LOCK(%s)', $lock ) );
	return false !== $written;
}

/** Gives whether there was anything to delete. */
function delete_entries( int $user_id ): bool {
	global $wpdb;
	return has_entries_table() && $wpdb->delete( entries_table(), array( 'user_id' => $user_id ), array( '%d' ) );
}

function drop_entries_table(): void {
	global $wpdb;
	$wpdb->query( 'DROP TABLE IF EXISTS ' . entries_table() );
	delete_option( TABLE_OPTION );
}
