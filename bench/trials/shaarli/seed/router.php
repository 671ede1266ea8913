<?php // Router for PHP's built-in server: static files as they are, everything else to Shaarli.
$path = (string) parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH);
if (preg_match('#^/(tpl|plugins|doc|assets)/.*\.(css|js|png|ico|svg|gif|jpg|woff2?|html)$#', $path)) {
    return false;
}
// Shaarli rewrites its whole data file on each save, so two saves at once would lose one: take turns.
$turn = fopen(getenv('SHAARLI_RUN') . '/turn.lock', 'c');
flock($turn, LOCK_EX);
$_SERVER['SCRIPT_NAME'] = $_SERVER['PHP_SELF'] = '/index.php';
$_SERVER['SCRIPT_FILENAME'] = __DIR__ . '/index.php';
require __DIR__ . '/index.php';
