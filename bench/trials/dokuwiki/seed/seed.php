<?php // Writes the invented users, pages, revisions and media into DIR/seed, and indexes them.
$root = $argv[1] . '/seed';
$data = "$root/data";

function put($file, $text, $time = null) {
    if (!is_dir(dirname($file))) mkdir(dirname($file), 0755, true);
    file_put_contents($file, $text);
    if ($time) touch($file, $time);
}

$lines = "# <?php exit() ?>\n";
foreach ([
    ['admin', 'Astrid Holm', 'admin,user'], ['bruno', 'Bruno Keller', 'user,leads'],
    ['carla', 'Carla Mendes', 'user'], ['devi', 'Devi Raman', 'user,leads'],
    ['emil', 'Emil Novak', 'user'], ['farah', 'Farah Aziz', 'user,billing'],
    ['gustav', 'Gustav Lind', 'user,temps'], ['hana', 'Hana Sato', 'user,temps'],
] as [$login, $name, $groups]) {
    $lines .= "$login:" . password_hash("$login-pass-1", PASSWORD_BCRYPT, ['cost' => 6]) . ":$name:$login@harbour.example:$groups\n";
}
put("$root/conf/users.auth.php", $lines);

$refunds = fn($days, $more = '') => "====== Refund policy ======\n\nCustomers can ask for a refund within $days days.\n\nThe money goes back to the original card.\n$more";
$revisions = [
    ['start', '2024-01-08 09:00', 'admin', 'created', "====== Welcome to Harbour Support ======\n\nAnswers for the first-line desk.\n\n  * [[kb:printers|Printer troubleshooting]]\n  * [[kb:network:vpn|VPN setup]]\n  * [[policies:refunds|Refund policy]]\n  * [[kb:scanners|Scanner guide]]\n"],
    ['sidebar', '2024-01-08 09:05', 'admin', 'created', "**Quick links**\n\n  * [[:start|Home]]\n  * [[policies:sla|Service levels]]\n  * [[team:rota|On-call rota]]\n  * [[internal:escalation|Escalation contacts]]\n"],
    ['kb:printers', '2024-02-05 10:15', 'carla', 'created', "====== Printer troubleshooting ======\n\nAsk for the model first.\n\n===== Paper jams =====\n\n  - Switch the printer off.\n  - Open the rear tray.\n  - Pull the sheet out slowly.\n  - Print a test page.\n\n===== Faded print =====\n\nShake the toner cartridge((Wear gloves for this.)) and put it back.\n\n===== Offline printer =====\n\nCheck the [[kb:network:wifi|office wireless]], then restart the router.\n\n===== Warranty =====\n\nRepairs are free for two years. See also the [[policies:refunds|refund policy]].\n"],
    ['kb:email', '2024-02-12 14:00', 'emil', 'created', "====== Email problems ======\n\nA mailbox holds 5 GB. Away from the office, connect to the [[kb:network:vpn|VPN]] first.\n\nAfter a password change, sign in again on the phone.\n"],
    ['kb:network:vpn', '2024-02-19 08:30', 'devi', 'created', "====== VPN setup ======\n\nInstall the client and enter your password. If the tunnel drops, restart the router.\nA home router must allow port 1194.\n"],
    ['kb:network:wifi', '2024-01-22 16:45', 'devi', 'created', "====== Office wireless ======\n\nThe router is in the hall cupboard. A green router light means online.\nHold the router button for ten seconds to reset the router.\n\nGuests get a password at reception.\n"],
    ['policies:refunds', '2024-03-01 09:00', 'bruno', 'first draft', $refunds(14)],
    ['policies:refunds', '2024-03-11 11:30', 'carla', 'longer window', $refunds(21)],
    ['policies:refunds', '2024-04-02 15:10', 'farah', 'approved by finance', $refunds(30, "\nGift cards are excluded.\n")],
    ['policies:sla', '2024-03-20 13:00', 'bruno', 'agreed targets', "====== Service levels ======\n\n^ Priority ^ First reply ^ Resolution ^ Owner ^\n| Critical | 15 minutes | 4 hours | Duty lead |\n| High | 1 hour | 8 hours | Second line |\n| Normal | 4 hours | 3 days | First line |\n| Low | 8 hours | 10 days | First line |\n"],
    ['policies:privacy', '2024-02-27 10:00', 'admin', 'legal wording', "====== Privacy ======\n\nNever ask a customer for a password. Call recordings are kept for 90 days.\n"],
    ['team:rota', '2024-04-08 08:00', 'devi', 'created', "====== On-call rota ======\n\n^ Day ^ Morning ^ Evening ^\n| Monday | Carla | Emil |\n| Tuesday | Emil | Devi |\n| Wednesday | Bruno | Carla |\n"],
    ['internal:escalation', '2024-04-09 12:00', 'bruno', 'created', "====== Escalation contacts ======\n\nCall the duty lead on extension 4410.\n"],
    ['notes:handover', '2024-05-02 17:00', 'emil', 'created', "====== Handover ======\n\nFrom the day shift.\n\n===== Open tickets =====\n\nThree tickets are open.\n\n===== Reminders =====\n\nLock the cabinet.\n"],
    ['notes:standup', '2024-05-03 09:00', 'emil', 'created', "====== Standup ======\n\nDaily at nine.\n\n===== Agenda =====\n\nReview the queue.\n\n===== Actions =====\n\nOrder headsets.\n"],
    ['notes:fax', '2024-05-06 09:00', 'emil', 'created', "====== Fax line ======\n\nThe fax line closed in May.\n"],
    ['notes:lunch', '2024-05-07 09:00', 'hana', 'created', "====== Lunch cover ======\n\nHana covers the phones at noon.\n"],
];
$logs = $all = $sizes = [];
foreach ($revisions as [$id, $date, $user, $summary, $text]) {
    $time = strtotime("$date UTC");
    $path = strtr($id, ':', '/');
    $line = implode("\t", [$time, '127.0.0.1', isset($logs[$id]) ? 'E' : 'C', $id, $user, $summary, '', strlen($text) - ($sizes[$id] ?? 0)]) . "\n";
    $sizes[$id] = strlen($text);
    $logs[$id] = ($logs[$id] ?? '') . $line;
    $all[$time] = $line;
    put("$data/pages/$path.txt", $text, $time);
    put("$data/attic/$path.$time.txt.gz", gzencode($text), $time);
    put("$data/meta/$path.changes", $logs[$id]);
}
ksort($all);
put("$data/meta/_dokuwiki.changes", implode('', $all));
put("$data/meta/_media.changes", '');

foreach ([
    ['kb/cabling.png', 320, 200, 0x3366aa, '2024-02-01 10:00'], ['kb/rear_tray.png', 400, 300, 0xaa6633, '2024-02-20 10:00'],
    ['kb/toner.png', 240, 240, 0x339966, '2024-02-10 10:00'], ['team/desk_plan.png', 640, 360, 0x884488, '2024-04-01 10:00'],
] as [$path, $width, $height, $colour, $date]) {
    $image = imagecreatetruecolor($width, $height);
    imagefill($image, 0, 0, $colour);
    ob_start();
    imagepng($image);
    put("$data/media/$path", ob_get_clean(), strtotime("$date UTC"));
}

$pageIds = array_keys($logs);
require "$root/conf/prepend.php";
define('DOKU_INC', realpath($argv[1] . '/app') . '/');
define('NOSESSION', 1);
$_SERVER['HTTP_HOST'] = '127.0.0.1';
$_SERVER['SERVER_PORT'] = 80;
require DOKU_INC . 'inc/init.php';
foreach ($pageIds as $pageId) idx_addPage($pageId, false, true);
