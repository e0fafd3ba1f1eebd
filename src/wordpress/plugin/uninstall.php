<?php
/** Deleting the plugin deletes the readers' records, which nothing could export or erase afterwards. */

namespace SpiderSolitaire;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/entries.php';

drop_entries_table();
