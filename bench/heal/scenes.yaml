# The controls under test. A scene is a page after its set-up steps.
#   css   finds the true element, for the benchmark alone
#   name  is its label, and icon the class that tells what it is
# Controls that follow each other in a scene are neighbours.
- page: /todomvc/
  setup:
    - I enter "Buy milk" in the "What needs to be done?" box and press Enter
    - I enter "Walk the dog" in the "What needs to be done?" box and press Enter
    - I tick the checkbox next to "Walk the dog"
  controls:
    - {key: todo-new, kind: field, css: "#new-todo", name: "What needs to be done?", step: 'I type "Tea" into "What needs to be done?"'}
    - {key: todo-toggle, kind: row, css: "#todo-list li:first-child .toggle", icon: toggle, step: 'I tick the checkbox next to "Buy milk"'}
    - {key: todo-destroy, kind: row, css: "#todo-list li:first-child .destroy", icon: destroy, step: 'I click the delete button in the row for "Buy milk"'}
    - {key: todo-active, kind: link, css: "a[href='#/active']", name: Active, step: 'I click the Active link'}
    - {key: todo-completed, kind: link, css: "a[href='#/completed']", name: Completed, step: 'I click "Completed"'}
    - {key: todo-clear, kind: button, css: "#clear-completed", name: Clear completed, step: 'I click "Clear completed"'}
- page: /sb-admin/login.html
  controls:
    - {key: login-email, kind: field, css: "#inputEmail", name: Email address, step: 'I type "ada@example.com" into "Email address"'}
    - {key: login-password, kind: field, css: "#inputPassword", name: Password, step: 'I fill in "Password" with "engine-1843"'}
    - {key: login-remember, kind: checkbox, css: "[type=checkbox]", name: Remember Password, step: 'I check "Remember Password"'}
    - {key: login-submit, kind: link, css: a.btn, name: Login, step: 'I click "Login"'}
    - {key: login-register, kind: link, css: "a[href='register.html']", name: Register an Account, step: 'I click "Register an Account"'}
    - {key: login-forgot, kind: link, css: "a[href='forgot-password.html']", name: "Forgot Password?", step: 'I click the "Forgot Password?" link'}
- page: /sb-admin/register.html
  controls:
    - {key: register-first, kind: field, css: "#firstName", name: First name, step: 'I type "Ada" into "First name"'}
    - {key: register-last, kind: field, css: "#lastName", name: Last name, step: 'I type "Byron" into the Last name field'}
    - {key: register-confirm, kind: field, css: "#confirmPassword", name: Confirm password, step: 'I type "engine-1843" into "Confirm password"'}
    - {key: register-submit, kind: link, css: a.btn, name: Register, step: 'I click "Register"'}
    - {key: register-login, kind: link, css: "a.small[href='login.html']", name: Login Page, step: 'I click "Login Page"'}
- page: /sb-admin/forgot-password.html
  controls:
    - {key: reset-email, kind: field, css: "#inputEmail", name: Enter email address, step: 'I type "ada@example.com" into "Enter email address"'}
    - {key: reset-submit, kind: link, css: a.btn, name: Reset Password, step: 'I click "Reset Password"'}
- page: /sb-admin/blank.html
  controls:
    - {key: bar-menu, kind: icon, css: "#sidebarToggle", icon: fa-bars, step: 'I click the menu icon'}
    - {key: bar-search, kind: icon, css: "form button", icon: fa-search, step: 'I click the search icon'}
    - {key: bar-user, kind: icon, css: "#userDropdown", icon: fa-user-circle, step: 'I click the user icon in the top bar'}
    - {key: side-pages, kind: button, css: "#pagesDropdown", name: Pages, step: 'I click "Pages"'}
    - {key: side-charts, kind: link, css: "a[href='charts.html']", name: Charts, step: 'I click "Charts"'}
- page: /sb-admin/blank.html
  setup: [I click the user icon in the top bar]
  controls:
    - {key: menu-settings, kind: link, css: "#userDropdown + div a:nth-of-type(1)", name: Settings, step: 'I click "Settings"'}
    - {key: menu-log, kind: link, css: "#userDropdown + div a:nth-of-type(2)", name: Activity Log, step: 'I click "Activity Log"'}
    - {key: menu-logout, kind: link, css: "#userDropdown + div a:nth-of-type(3)", name: Logout, step: 'I click "Logout"'}
- page: /sb-admin/blank.html
  setup: [I click the user icon in the top bar, I click "Logout"]
  controls:
    - {key: leave-cancel, kind: dialog, css: ".modal-footer button", name: Cancel, step: 'I click "Cancel" in the dialog'}
    - {key: leave-logout, kind: dialog, css: ".modal-footer a", name: Logout, step: 'I click "Logout" in the dialog'}
- page: /sb-admin/tables.html
  controls:
    - {key: table-length, kind: select, css: "[name=dataTable_length]", name: Show entries, step: 'I select "25" from the "Show entries" dropdown'}
    - {key: table-search, kind: field, css: "#dataTable_filter input", name: Search, step: "I type \"London\" into the table's Search box"}
    - {key: table-next, kind: link, css: "#dataTable_next a", name: Next, step: 'I click Next'}
- page: /swagger/
  controls:
    - {key: api-authorize, kind: button, css: "button.authorize", name: Authorize, step: 'I click Authorize'}
    - {key: api-filter, kind: field, css: ".operation-filter-input", name: Filter by tag, step: 'I type "members" in Filter by tag'}
- page: /swagger/
  setup: [I click "Look up one book"]
  controls:
    - {key: api-try, kind: button, css: ".try-out__btn", name: Try it out, step: 'I click "Try it out"'}
- page: /swagger/
  setup: [I click "List the catalogue", I click "Try it out"]
  controls:
    - {key: api-cancel, kind: button, css: ".try-out__btn", name: Cancel, step: 'I click "Cancel"'}
    - {key: api-execute, kind: button, css: "button.execute", name: Execute, step: 'I click Execute'}
- page: /swagger/
  setup: [I click Authorize]
  controls:
    - {key: key-value, kind: dialog, css: ".modal-ux input", name: Value, step: 'I enter "open-sesame" in the Value field'}
    - {key: key-close, kind: dialog, css: ".btn-done", name: Close, step: 'I click "Close" in the "Available authorizations" popup'}
- page: /jquery-ui/demos/dialog/modal-form.html
  controls:
    - {key: user-open, kind: button, css: "#create-user", name: Create new user, step: 'I press "Create new user"'}
- page: /jquery-ui/demos/dialog/modal-form.html
  setup: [I press "Create new user"]
  controls:
    - {key: user-name, kind: dialog, css: "#name", name: Name, step: 'I fill in "Name" with "Grace"'}
    - {key: user-email, kind: dialog, css: "#email", name: Email, step: 'I fill in "Email" with "grace@example.com"'}
    - {key: user-create, kind: dialog, css: ".ui-dialog-buttonset button:first-child", name: Create an account, step: 'I press "Create an account"'}
    - {key: user-cancel, kind: dialog, css: ".ui-dialog-buttonset button:last-child", name: Cancel, step: 'I press "Cancel"'}
- page: /jquery-ui/demos/dialog/modal-confirmation.html
  controls:
    - {key: bin-delete, kind: dialog, css: ".ui-dialog-buttonset button:first-child", name: Delete all items, step: 'I click "Delete all items" in the "Empty the recycle bin?" dialog'}
- page: /jquery-ui/demos/checkboxradio/default.html
  controls:
    - {key: hotel-city, kind: checkbox, css: "#radio-1", name: New York, step: 'I check "New York"'}
    - {key: hotel-stars, kind: checkbox, css: "#checkbox-3", name: 4 Star, step: 'I check "4 Star"'}
    - {key: hotel-bed, kind: checkbox, css: "#checkbox-nested-4", name: 1 King, step: 'I check "1 King"'}
- page: /jquery-ui/demos/controlgroup/toolbar.html
  controls:
    - {key: tool-undo, kind: button, css: "#undo", name: Undo, step: 'I click "Undo"'}
    - {key: tool-redo, kind: button, css: "#redo", name: Redo, step: 'I click the Redo button'}
- page: /jquery-ui/demos/spinner/default.html
  controls:
    - {key: spin-value, kind: field, css: "#spinner", name: Select a value, step: 'I type "7" into "Select a value"'}
    - {key: spin-set, kind: button, css: "#setvalue", name: Set value to 5, step: 'I click "Set value to 5"'}
- page: /jquery-ui/demos/tabs/manipulation.html
  controls:
    - {key: tab-add, kind: button, css: "#add_tab", name: Add Tab, step: 'I click "Add Tab"'}
- page: /jquery-ui/demos/tooltip/forms.html
  controls:
    - {key: form-last, kind: field, css: "#lastname", name: Lastname, step: 'I type "Hart" into "Lastname"'}
    - {key: form-address, kind: field, css: "#address", name: Address, step: 'I type "1 Mill Lane" into "Address"'}
- page: /jquery-ui/demos/datepicker/animation.html
  controls:
    - {key: date-field, kind: field, css: "#datepicker", name: Date, step: 'I type "03/10/2025" in the Date field'}
    - {key: date-animation, kind: select, css: "#anim", name: Animations, step: 'I select "Fade in" from "Animations"'}
- page: /jquery-ui/demos/datepicker/date-formats.html
  controls:
    - {key: date-format, kind: select, css: "#format", name: Format options, step: 'I select "ISO 8601 - yy-mm-dd" from "Format options"'}
- page: /jquery-ui/demos/datepicker/date-range.html
  controls:
    - {key: range-from, kind: field, css: "#from", name: From, step: 'I type "03/10/2025" into "From"'}
- page: /jquery-ui/demos/effect/show.html
  controls:
    - {key: effect-run, kind: button, css: "#button", name: Run Effect, step: 'I click "Run Effect"'}
- page: /jquery-ui/demos/droppable/photo-manager.html
  controls:
    - {key: photo-view, kind: row, css: "#gallery li:nth-child(2) .ui-icon-zoomin", name: View larger, step: 'I click "View larger" in the "High Tatras 2" card'}
    - {key: photo-delete, kind: row, css: "#gallery li:nth-child(2) .ui-icon-trash", name: Delete image, step: 'I click "Delete image" in the "High Tatras 2" card'}
- page: /quill/
  controls:
    - {key: note-bold, kind: icon, css: .ql-bold, icon: ql-bold, step: 'I click the bold button'}
    - {key: note-italic, kind: icon, css: .ql-italic, icon: ql-italic, step: 'I click the italic button in the toolbar'}
    - {key: note-link, kind: icon, css: button.ql-link, icon: ql-link, step: 'I click the link icon'}
    - {key: note-bullets, kind: icon, css: ".ql-list[value=bullet]", icon: ql-list, step: 'I click the bullet list button in the toolbar'}
    - {key: note-clean, kind: icon, css: .ql-clean, icon: ql-clean, step: 'I click the clean button'}
- page: /shoelace/
  setup: [I check "I accept the terms"]
  controls:
    - {key: book-questions, kind: button, css: "sl-tab[panel=help]", name: Questions, step: 'I click the Questions tab'}
    - {key: book-name, kind: field, css: sl-input, name: Full name, step: 'I type "Tom Okafor" into "Full name"'}
    - {key: book-workshop, kind: select, css: sl-select, name: Workshop, step: 'I click the "Workshop" dropdown'}
    - {key: book-lunch, kind: checkbox, css: sl-switch, name: Include lunch, step: 'I turn on "Include lunch"'}
    - {key: book-terms, kind: checkbox, css: sl-checkbox, name: I accept the terms, step: 'I uncheck "I accept the terms"'}
    - {key: book-reserve, kind: button, css: sl-button, name: Reserve, step: 'I click Reserve'}
