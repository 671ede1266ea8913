# <?php exit() ?> Everyone reads, users edit and upload, and only leads see "internal".
*	@ALL	1
*	@user	8
internal:*	@ALL	0
internal:*	@user	0
internal:*	@leads	2
