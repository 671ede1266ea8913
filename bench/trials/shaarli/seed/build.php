<?php // Writes Shaarli's settings and data file from bookmarks.txt. Usage: build.php APP OUT
[, $app, $out] = $argv;
error_reporting(E_ALL & ~E_DEPRECATED);
chdir($app);
require "$app/autoload.php";
require_once "$app/application/Utils.php";
require_once "$app/application/http/UrlUtils.php";
require_once "$app/application/bookmark/LinkUtils.php";
date_default_timezone_set('UTC');

$salt = sha1('harbour trial salt');
$resource = ['data_dir' => '@RUN@/data', 'raintpl_tmp' => '@RUN@/tmp/', 'thumbnails_cache' => '@RUN@/cache', 'page_cache' => '@RUN@/pagecache'];
foreach (['config' => 'config.php', 'datastore' => 'datastore.php', 'ban_file' => 'ipbans.php', 'updates' => 'updates.txt',
          'log' => 'log.txt', 'update_check' => 'lastupdatecheck.txt', 'history' => 'history.php'] as $key => $file) {
    $resource[$key] = "@RUN@/data/$file";
}
$config = [
    'resource' => $resource,
    'credentials' => ['login' => 'marta', 'salt' => $salt, 'hash' => sha1('harbour-lights-7' . 'marta' . $salt)],
    'general' => ['title' => 'Harbour Links', 'timezone' => 'Europe/London', 'header_link' => '/', 'links_per_page' => 20,
                  'enabled_plugins' => ['qrcode'], 'retrieve_description' => false, 'enable_async_metadata' => false],
    'security' => ['ban_after' => 100000],
    'updates' => ['check_updates' => false],
    'thumbnails' => ['mode' => 'none'],
    'translation' => ['language' => 'en'],
    'api' => ['enabled' => false, 'secret' => 'harbourtrial'],
    'formatter' => 'markdown',
];
file_put_contents("$out/config.json.php", "<?php /*\n" . json_encode($config, JSON_PRETTY_PRINT) . "\n*/ ?>");

$rows = array_slice(file(__DIR__ . '/bookmarks.txt', FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES), 1);
$all = new Shaarli\Bookmark\BookmarkArray();
foreach ($rows as $id => $row) {
    [$date, $flag, $title, $url, $tags, $text] = array_map('trim', explode('|', $row));
    $b = new Shaarli\Bookmark\Bookmark();
    $b->setCreated(new DateTime($date))->setId($id)->setTitle($title)->setUrl($url)->setTagsString($tags)
      ->setDescription(str_replace('\n', "\n", $text))->setPrivate($flag === 'private')->setSticky($flag === 'sticky')->setThumbnail(false);
    $b->validate();
    $all[$id] = $b;
}
$all->reorder();
file_put_contents("$out/datastore.php", '<?php /* ' . base64_encode(gzdeflate(serialize($all))) . ' */ ?>');
