# Model-written, before the writer had seen rote's word lists. Healing was then tuned on these.
#   same   labels for the same control
#   alike  a different control that looks like it, and a rewording of that one
#   other  controls of another meaning
# ".word" is a new class for an icon.
todo-new: {same: ["What do you need to do?", "What needs doing?", "Add a task"], alike: ["What needs to be bought?", "What do you need to buy?"], other: ["Search todos", "Who needs to do it?"]}
todo-toggle: {same: [.todo-toggle, .complete-checkbox, Mark as done], alike: [.toggle-star, .star-toggle], other: [Select for export, .pin]}
todo-destroy: {same: [.destroy-button, .remove, Delete todo], alike: [.dismiss, .snooze], other: [.edit, Archive]}
todo-active: {same: [Active tasks, Active only, To do], alike: [Active today, "Active today only"], other: [Overdue, Inactive]}
todo-completed: {same: [Completed tasks, Complete, Done], alike: [Completed today, Done today], other: [Archived, Not completed]}
todo-clear: {same: [Clear completed tasks, Remove completed, Delete finished], alike: [Clear all, Clear everything], other: [Archive completed, Clear active]}
login-email: {same: [Email, Your email address, E-mail], alike: [Recovery email address, Backup email], other: [Phone number, Postal address]}
login-password: {same: [Your password, Enter password, Passphrase], alike: [Password hint, Hint for your password], other: [One-time code, New password]}
login-remember: {same: [Remember me, Remember my password, Keep me signed in], alike: [Remember email, Remember my email], other: [Show password, Subscribe to our newsletter]}
login-submit: {same: [Log in, Login now, Sign in], alike: [Login with Google, Sign in with Google], other: [Request access, Login as guest]}
login-register: {same: [Create an account, Register, Sign up], alike: [Register a Company, Register your company], other: [Delete an Account, Contact support]}
login-forgot: {same: ["Forgot your password?", Reset password, "Can't sign in?"], alike: ["Forgot Username?", "Forgot your username?"], other: [Privacy policy, "Forgot Email?"]}
register-first: {same: [Given name, Your first name, Forename], alike: [First pet's name, Name of first pet], other: [Company name, Job title]}
register-last: {same: [Family name, "Last name (required)", Surname], alike: [Previous last name, Former last name], other: [Middle name, Date of birth]}
register-confirm: {same: [Repeat password, Confirm your password, Password again], alike: [Confirm email, Confirm your email], other: [Password hint, Invitation code]}
register-submit: {same: [Register now, Create account, Sign up], alike: [Register with GitHub, Sign up with GitHub], other: [Join the waiting list, Register later]}
register-login: {same: [Back to login, Go to the login page, "Already have an account? Sign in"], alike: [Login Help, Help with login], other: [Home Page, Terms of use]}
reset-email: {same: [Email address, Enter your email, Your e-mail], alike: [Enter email address again, Repeat email address], other: [Enter phone number, Username]}
reset-submit: {same: [Reset my password, Send reset link, Send instructions], alike: [Reset Password by SMS, Reset by text message], other: [Reset Form, Contact us]}
bar-menu: {same: [.icon-bars, .bi-list, Toggle sidebar], alike: [.fa-align-justify, .icon-justify], other: [.fa-home, Full screen]}
bar-search: {same: [.icon-search, .fa-magnifying-glass, Search], alike: [.fa-binoculars, .icon-binoculars], other: [.fa-microphone, Clear]}
bar-user: {same: [.fa-circle-user, .icon-person, Account], alike: [.fa-id-badge, .icon-id-card], other: [.fa-question-circle, Language]}
side-pages: {same: [All pages, Sample pages, Screens], alike: [Archived Pages, Old pages], other: [Projects, New page]}
side-charts: {same: [Charts & graphs, Chart gallery, Graphs], alike: [Org Charts, Organisation charts], other: [Calendar, Export charts]}
menu-settings: {same: [Account settings, Your settings, Preferences], alike: [Team Settings, Settings for your team], other: [Billing, Reset settings]}
menu-log: {same: [Activity, Recent activity, History], alike: [Error Log, Log of errors], other: [Clear Activity Log, Help centre]}
menu-logout: {same: [Log out, Logout now, Sign out], alike: [Logout everywhere, Log out of all devices], other: [Switch account, Login]}
leave-cancel: {same: [Cancel logout, "No, cancel", Stay signed in], alike: [Cancel subscription, Cancel my subscription], other: [Lock screen, Cancel account]}
leave-logout: {same: [Log out, "Yes, log out", Sign out], alike: [Logout all devices, Log out everywhere], other: [Delete account, Don't logout]}
table-length: {same: [Entries per page, Show rows, Page size], alike: [Show columns, Columns to show], other: [Refresh every, Export entries]}
table-search: {same: [Search table, Search staff, Filter], alike: [Search archive, Search the archive], other: [Go to page, Save search as]}
table-next: {same: [Next page, "Next ›", "›"], alike: [Next 100, Next 100 rows], other: [Last, Export]}
api-authorize: {same: [Authorise, Authorize requests, Authenticate], alike: [Authorize with SSO, Authorise via SSO], other: [Download spec, Deauthorize]}
api-filter: {same: [Filter by tag name, Filter operations, Search], alike: [Filter by method, Filter by HTTP method], other: [Server URL, Add a tag]}
api-try: {same: [Try it, Try this endpoint, Test request], alike: [Try it in sandbox, Try in the sandbox], other: [Copy link, Print it out]}
api-cancel: {same: [Cancel editing, Cancel request, Discard], alike: [Cancel all, Cancel all requests], other: [Share, Save example]}
api-execute: {same: [Execute request, Send request, Run], alike: [Execute later, Execute it later], other: [Copy as cURL, Execute all]}
key-value: {same: [Key value, API key value, API key], alike: [Default value, Value by default], other: [Expires, Header name]}
key-close: {same: [Close dialog, Done, Dismiss], alike: [Close session, Close my session], other: [Revoke key, Close account]}
user-open: {same: [Create user, Add new user, Add person], alike: [Create new group, Create group], other: [Import users, Create new role]}
user-name: {same: [Full name, Your name, Username], alike: [Company name, Name of company], other: [Department, Manager's name]}
user-email: {same: [Email address, E-mail, Work email], alike: [Email signature, Your email signature], other: [Phone, Email subject]}
user-create: {same: [Create account, Create user, Save], alike: [Create an admin account, Create admin account], other: [Link an account, Preview]}
user-cancel: {same: [Cancel and close, Never mind, Discard], alike: [Cancel invitation, Cancel the invitation], other: [Reset form, Help]}
bin-delete: {same: [Delete all, Delete items permanently, Empty bin], alike: [Delete old items, Delete older items], other: [Restore all items, Delete selected items]}
hotel-city: {same: [New York City, "New York, USA", NYC], alike: [New Jersey, "New Jersey, USA"], other: [New Delhi, Tokyo]}
hotel-stars: {same: [4 stars, 4-star hotels, Four stars], alike: [4 Star Superior, 4-star superior], other: [1 Star, Unrated]}
hotel-bed: {same: [1 King bed, One king, King-size bed], alike: [2 King, 2 King beds], other: [1 Single, Sofa bed]}
tool-undo: {same: [Undo last change, Undo edit, Revert], alike: [Undo all, Undo everything], other: [Cut, Undo history]}
tool-redo: {same: [Redo last change, Redo edit, Repeat], alike: [Redo all, Redo everything], other: [Paste, Spell check]}
spin-value: {same: [Choose a value, Value, Pick a number], alike: [Select a maximum value, Maximum value], other: [Select a step, Unit]}
spin-set: {same: [Set to 5, Set the value to 5, Use five], alike: [Set value to 50, Set to 50], other: [Set value to 0, Randomise]}
tab-add: {same: [Add a tab, New tab, "+ Add"], alike: [Add Tab Group, Add a tab group], other: [Close Tab, Add Bookmark]}
form-last: {same: [Last name, Your lastname, Surname], alike: [Partner's lastname, Lastname of partner], other: [Nickname, Company]}
form-address: {same: [Street address, Your address, Where do you live?], alike: [Email address, Your email address], other: [Phone, IP address]}
date-field: {same: [Pick a date, "Date (mm/dd/yyyy)", Day], alike: [End date, Ending date], other: [Time, Date format]}
date-animation: {same: [Animation, Animation style, Transition], alike: [Closing animations, Animations on close], other: [Themes, Animation speed]}
date-format: {same: [Date format, Format, Display as], alike: [Time format options, Time format], other: [Language options, Time zone]}
range-from: {same: [From date, Starting from, Start], alike: [From airport, Flying from], other: [Guests, Until]}
effect-run: {same: [Run the effect, Play effect, Preview], alike: [Run Effect Backwards, Run backwards], other: [Stop Effect, Copy code]}
photo-view: {same: [View larger image, View full size, Zoom], alike: [View details, View the details], other: [Download, View location]}
photo-delete: {same: [Delete, Remove image, Move to trash], alike: [Delete album, Delete whole album], other: [Share image, Delete caption]}
note-bold: {same: [.toolbar-bold, .ql-strong, Bold], alike: [.ql-heavy, .toolbar-heavy], other: [.ql-strike, Highlight]}
note-italic: {same: [.format-italic, .ql-emphasis, Italic], alike: [.ql-oblique, .format-oblique], other: [.ql-code, Subscript]}
note-link: {same: [.insert-link, .ql-hyperlink, Insert link], alike: [.ql-anchor, .insert-anchor], other: [.ql-image, Unlink]}
note-bullets: {same: [.toolbar-list, .ql-ul, Bulleted list], alike: [.ql-list-check, .toolbar-list-check], other: [.ql-indent, Task list]}
note-clean: {same: [.toolbar-clean, .ql-clear-format, Remove formatting], alike: [.ql-cleanup, .toolbar-cleanup], other: [.ql-undo, Delete note]}
book-questions: {same: [Common questions, Questions & answers, FAQ], alike: [My Questions, Questions I asked], other: [Reviews, Ask a question]}
book-name: {same: [Name, Your full name, "Who is coming?"], alike: [Full name of guardian, Guardian's full name], other: [Company name, Email]}
book-workshop: {same: [Choose a workshop, Workshop type, Class], alike: [Second workshop, Second-choice workshop], other: [Venue, Workshop date]}
book-lunch: {same: [Add lunch, Lunch included, I'd like a meal], alike: [Include vegan lunch, Add a vegan lunch], other: [Include parking, Send me reminders]}
book-terms: {same: [I agree to the terms, I accept the terms and conditions, Agree to T&Cs], alike: [I accept the photo terms, I agree to the photo terms], other: [I accept marketing emails, I am over 18]}
book-reserve: {same: [Reserve my place, Reserve now, Book now], alike: [Reserve for a group, Reserve for groups], other: [Join waiting list, Cancel reservation]}
