<?php // Wiki settings, with everything that calls out turned off.
$conf['title'] = 'Harbour Support Wiki';
$conf['savedir'] = dirname(__DIR__) . '/data';
$conf['license'] = '';
$conf['useacl'] = 1;
$conf['superuser'] = '@admin';
$conf['autopasswd'] = 0;
$conf['youarehere'] = 1;
$conf['recent_days'] = 36500;
$conf['updatecheck'] = 0;
$conf['dnslookups'] = 0;
$conf['jquerycdn'] = 0;
$conf['sitemap'] = 0;
$conf['fetchsize'] = 0;
$conf['disableactions'] = 'check';
