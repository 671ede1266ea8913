<?php // Points DokuWiki at this configuration folder instead of the system's.
define('DOKU_CONF', __DIR__ . '/');
