<?php // Turns off the plugins that call out, and the unused login backends.
foreach (['popularity', 'extension', 'testing', 'authad', 'authldap', 'authpdo'] as $name) $plugins[$name] = 0;
