# Model-written after the tuning, by a writer who knew rote's word lists by then.
# first.yaml explains the fields.
todo-new: {same: ["What needs to get done?", "What's next to be done?", "New todo"], alike: ["What needs to be delegated?", "What should be delegated?"], other: ["What got done today?", "List title"]}
todo-toggle: {same: [.toggle-input, .done-box, Complete task], alike: [.toggle-urgent, .urgent-toggle], other: [Mark as important, .select-row]}
todo-destroy: {same: [.btn-destroy, .trash, Remove], alike: [.postpone, .defer], other: [.duplicate, Move to tomorrow]}
todo-active: {same: [Active todos, Show active, Open], alike: [Active projects, Running projects], other: [Starred, Recently active]}
todo-completed: {same: [Show completed, Completed items, Finished], alike: [Completed late, Finished late], other: [Deleted, Completed by others]}
todo-clear: {same: [Clear completed items, Clear done, Tidy up], alike: [Clear overdue, Clear overdue items], other: [Export completed, Reopen completed]}
login-email: {same: [Enter your email, Email or username, Login ID], alike: [Billing email address, Email for invoices], other: [Workspace address, Customer number]}
login-password: {same: [Account password, "Password *", Secret phrase], alike: [Wi-Fi password, Network password], other: [Security answer, Password reminder]}
login-remember: {same: [Remember this device, Save password, Stay logged in], alike: [Remember language, Remember my language], other: [Use a passkey, Reveal password]}
login-submit: {same: [Log me in, Login to your account, Continue], alike: [Login via SSO, Single sign-on], other: [Start a free trial, Login help]}
login-register: {same: [Register a new account, Open an account, Get started], alike: [Register a Device, Add a device], other: [Recover an Account, Pricing]}
login-forgot: {same: ["Forgotten password?", I forgot my password, "Trouble logging in?"], alike: ["Forgot PIN?", "Lost your PIN?"], other: [Password rules, System status]}
register-first: {same: ["First name *", First name(s), "What should we call you?"], alike: [First name of spouse, Spouse's first name], other: [First language, Title]}
register-last: {same: [Your last name, Last or family name, Surname(s)], alike: [Last employer, Most recent employer], other: [Maiden name, Country]}
register-confirm: {same: [Re-type password, Password confirmation, Type it once more], alike: [Confirm PIN, Repeat PIN], other: [Current password, Referral code]}
register-submit: {same: [Complete registration, Register account, Join now], alike: [Register as a seller, Become a seller], other: [Register interest, Skip for now]}
register-login: {same: [Login, Return to login page, Sign in instead], alike: [Admin Login Page, Login for admins], other: [Status Page, About us]}
reset-email: {same: [Your email address, Account email, "Where should we write?"], alike: [Enter backup email address, Backup address], other: [Enter postal address, Membership number]}
reset-submit: {same: [Reset your password, Request password reset, Email me a link], alike: [Reset PIN, Reset my PIN], other: [Show Password, Call support]}
bar-menu: {same: [.icon-menu, .fa-navicon, Menu], alike: [.fa-grip-lines, .icon-grip], other: [.fa-expand, Dark mode]}
bar-search: {same: [.mdi-magnify, .search-icon, Find], alike: [.fa-eye, .icon-eye], other: [.fa-camera, Advanced search]}
bar-user: {same: [.fa-user, .avatar, Your profile], alike: [.fa-address-card, .icon-contact], other: [.fa-users, Switch team]}
side-pages: {same: [Site pages, Page list, Templates], alike: [Landing Pages, Campaign pages], other: [Posts, Page speed]}
side-charts: {same: [View charts, Chart examples, Analytics], alike: [Saved Charts, Your saved charts], other: [Maps, Chart settings]}
menu-settings: {same: [My settings, User settings, Options], alike: [Privacy Settings, Privacy], other: [Upgrade, Import settings]}
menu-log: {same: [View activity log, Your activity, Audit trail], alike: [Access Log, Log of accesses], other: [Activity Goals, Keyboard shortcuts]}
menu-logout: {same: [Log off, Logout of SB Admin, Exit], alike: [Logout other sessions, End other sessions], other: [Lock, Logout timer]}
leave-cancel: {same: [Cancel and stay, Go back, Not now], alike: [Cancel downloads, Stop downloads], other: [Remind me later, Cancel plan]}
leave-logout: {same: [Confirm logout, Log me out, End session], alike: [Logout and forget me, Forget this device], other: [Switch user, Logout later]}
table-length: {same: [Rows per page, Number of entries, Display], alike: [Show pages, Pages shown], other: [Show decimals, Group by]}
table-search: {same: [Search entries, Quick search, Find], alike: [Search notes, Find in notes], other: [Replace with, Search radius]}
table-next: {same: [Next 10, Go to next page, Forward], alike: [Next office, Following office], other: [Next year, Print]}
api-authorize: {same: [Authorize API, Authorization, Sign in], alike: [Authorize an app, Authorize apps], other: [Request a key, Authorize payment]}
api-filter: {same: [Filter tags, Type to filter by tag, Find an endpoint], alike: [Filter by path, Path filter], other: [Sort by tag, Base path]}
api-try: {same: [Try out, Try it now, Open console], alike: [Try it with mock data, Try with mocks], other: [Check it out, Show schema]}
api-cancel: {same: [Cancel try-out, Cancel changes, Stop editing], alike: [Cancel job, Cancel this job], other: [Reset, Cancel access]}
api-execute: {same: [Execute now, Execute call, Send], alike: [Execute in bulk, Bulk execute], other: [Validate, Execute script]}
key-value: {same: [Enter value, Secret value, Token], alike: [Previous value, Earlier value], other: [Value prefix, Scope]}
key-close: {same: [Close window, Close this, Back], alike: [Close connection, Close the connection], other: [Generate key, Close ticket]}
user-open: {same: [Create a user, New user, Invite someone], alike: [Create new team, New team], other: [Create new report, Delete user]}
user-name: {same: [Enter a name, Display name, "Who is it?"], alike: [Team name, Name of the team], other: [Name prefix, Role]}
user-email: {same: [Your email, Contact email, Mail], alike: [Manager email, Email of manager], other: [Website, Email frequency]}
user-create: {same: [Create the account, Add account, Submit], alike: [Create a test account, New test account], other: [Create an invoice, Check availability]}
user-cancel: {same: [Cancel changes, Abort, Close], alike: [Cancel import, Stop the import], other: [Save draft, Cancel membership]}
bin-delete: {same: [Remove all items, "Yes, delete all", Erase everything], alike: [Delete all folders, Remove all folders], other: [Archive all items, Delete all backups]}
hotel-city: {same: ["New York, NY", New York (US), Big Apple], alike: [New York State, State of New York], other: [York, New Orleans]}
hotel-stars: {same: [4-Star, 4 Star rating, "★★★★"], alike: [4 Star Plus, 4 stars plus], other: [6 Star, 4 Guests]}
hotel-bed: {same: [1 King-size, 1 x King, Single king bed], alike: [1 King Suite, King suite], other: [1 Twin, Crib]}
tool-undo: {same: [Undo (Ctrl+Z), "↶ Undo", Step back], alike: [Undo formatting, Undo the formatting], other: [Find, Undo send]}
tool-redo: {same: [Redo (Ctrl+Y), Redo changes, Step forward], alike: [Redo layout, Redo the layout], other: [Word count, Redo search]}
spin-value: {same: [Enter a value, Select value, Amount], alike: [Select a default value, Default value], other: [Select a currency, Interval]}
spin-set: {same: [Set value to five, Make the value 5, Preset], alike: [Set step to 5, Step of 5], other: [Add 5 to value, Clear]}
tab-add: {same: [Add new tab, Create tab, "+"], alike: [Add Tab Divider, New divider], other: [Rename Tab, Add Note]}
form-last: {same: [Family name, "Lastname *", Last Name], alike: [Lastname at birth, Birth name], other: [Username, Lastname prefix]}
form-address: {same: [Postal address, Address line 1, Street], alike: [Billing address, Address for bills], other: [Web address, Country]}
date-field: {same: [Choose a date, Select date, "When?"], alike: [Return date, Date of return], other: [Due date reminder, Location]}
date-animation: {same: [Choose an animation, Opening animation, Effect], alike: [Hover animations, Animations on hover], other: [Sounds, Animation delay]}
date-format: {same: [Formats, Formatting options, Date style], alike: [Number format options, Number format], other: [Export options, First weekday]}
range-from: {same: ["From (date)", Valid from, Check-in], alike: [From time, Starting time], other: [From station, Nights]}
effect-run: {same: [Run, Run selected effect, Animate], alike: [Run Effect Twice, Run twice], other: [Run Benchmark, Save Effect]}
photo-view: {same: [View larger photo, Show larger, Enlarge], alike: [View smaller, Show smaller], other: [View comments, Rotate]}
photo-delete: {same: [Delete photo, Delete this image, Bin it], alike: [Delete tags, Remove tags], other: [Crop image, Delete comments]}
note-bold: {same: [.icon-bold, .ql-b, Bold text], alike: [.ql-weight, .font-weight], other: [.ql-header, Uppercase]}
note-italic: {same: [.btn-italic, .ql-em, Italics], alike: [.ql-slant, .text-slant], other: [.ql-quote, Superscript]}
note-link: {same: [.icon-link, .ql-url, Add link], alike: [.ql-bookmark, .icon-bookmark], other: [.ql-video, Copy link]}
note-bullets: {same: [.icon-list, .ql-bullets, Bullet list], alike: [.ql-list-task, .icon-list-task], other: [.ql-table, Sort list]}
note-clean: {same: [.icon-clean, .ql-eraser, Clear formatting], alike: [.ql-tidy, .icon-tidy], other: [.ql-paint, Clear note]}
book-questions: {same: [Your questions, Questions about booking, Help], alike: [Open Questions, Unanswered questions], other: [Directions, Quiz questions]}
book-name: {same: [Your name, Name in full, Attendee], alike: [Full name on card, Cardholder name], other: [Full address, Pet's name]}
book-workshop: {same: [Select workshop, "Which workshop?", Session], alike: [Backup workshop, Fallback workshop], other: [Workshop level, Tutor]}
book-lunch: {same: [Include a lunch, With lunch, Catering], alike: [Include packed lunch, Packed lunch], other: [Include materials, Skip lunch]}
book-terms: {same: [Accept terms, I have read and accept the terms, I agree], alike: [I accept the cancellation terms, Accept cancellation terms], other: [I accept cookies, I need step-free access]}
book-reserve: {same: [Reserve workshop, Reserve a seat, Confirm booking], alike: [Reserve parking, Reserve a parking space], other: [Reserve equipment, Ask about dates]}
