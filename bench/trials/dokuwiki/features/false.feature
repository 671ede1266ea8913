Feature: Support wiki, further checks

  Background:
    Given the user opens "/doku.php?id=start&do=login"
    And the user types "admin" into "Username"
    And the user types "admin-pass-1" into "Password"
    And the user clicks the "Log In" button

  @not-green
  Scenario: The location line follows an article link
    Given the user opens "/doku.php?id=kb:printers"
    When the user clicks the "office wireless" link
    Then the user sees the heading "Office wireless"
    And "You are here" reads "start » kb » wifi"

  @not-green
  Scenario: The rota names the evening cover
    Given the user opens "/"
    When the user clicks "On-call rota" in the sidebar
    Then the "Tuesday" row shows "Emil" under "Evening"

  @not-green
  Scenario: Search results are ranked
    When the user types "router" into the search box
    And the user presses Enter
    Then the full-text results are "wifi", "printers", "vpn", in that order

  @not-green
  Scenario: A search result counts its hits
    When the user types "router" into the search box
    And the user presses Enter
    Then the "vpn" result shows "4 Hits"

  @not-green
  Scenario: The table of contents opens again
    Given the user opens "/doku.php?id=kb:printers"
    When the user clicks "Table of Contents"
    And the user clicks "Table of Contents"
    Then the table of contents lists "Warranty" above "Offline printer"

  @not-green
  Scenario: Backlinks of the refund policy are counted
    Given the user opens "/doku.php?id=policies:refunds"
    When the user clicks "Backlinks" in the page tools
    Then the backlinks list has 3 entries

  @not-green
  Scenario: The history names the author
    Given the user opens "/"
    When the user clicks the "Refund policy" link
    And the user clicks "Old revisions" in the page tools
    Then the "first draft" revision is by "carla"

  @not-green
  Scenario: The first and the current revision are compared
    Given the user opens "/doku.php?id=policies:refunds"
    When the user clicks "Old revisions" in the page tools
    And the user ticks the checkbox of the "first draft" revision
    And the user ticks the checkbox of the "approved by finance" revision
    And the user clicks the "Show differences between selected revisions" button
    Then the left side shows "within 30 days"

  @not-green
  Scenario: A saved page keeps its formatting
    Given the user opens "/doku.php?id=notes:badges"
    When the user clicks "Create this page" in the page tools
    And the user types "Visitor badges are in //drawer 3//, next to the **red folder**." into the editor
    And the user clicks the "Save" button
    Then "drawer 3" is bold

  @not-green
  Scenario: A section is rewritten
    Given the user opens "/doku.php?id=notes:standup"
    When the user clicks the "Edit" button of the "Actions" section
    And the user replaces the text in the editor with "Book the meeting room."
    And the user clicks the "Save" button
    Then the user sees "Book the meeting room."
    And the user does not see "Review the queue."

  @not-green
  Scenario: The toolbar underlines a selection
    Given the user opens "/doku.php?id=notes:underline_try"
    When the user clicks "Create this page" in the page tools
    And the user types "callback" into the editor
    And the user selects all the text in the editor
    And the user clicks "Underlined Text" in the editor toolbar
    Then the editor contains exactly "_callback_"

  @not-green
  Scenario: A media file shows its size in pixels
    When the user clicks the "Media Manager" link
    And the user clicks "kb" under "Namespaces"
    Then "toner.png" shows the size "320×200"

  @not-green
  Scenario: The group filter finds the leads
    When the user clicks the "Admin" link
    And the user clicks the "User Manager" link
    And the user types "leads" into the filter box under "Groups"
    And the user presses Enter
    Then the user list shows only "bruno"

  @not-green
  Scenario: The comparison button waits for two revisions
    Given the user opens "/doku.php?id=policies:refunds"
    When the user clicks "Old revisions" in the page tools
    And the user ticks the checkbox of the "longer window" revision
    Then the "Show differences between selected revisions" button is enabled

  @not-green
  Scenario: An unknown account is refused
    When the user clicks the "Log Out" link
    And the user types "oskar" into "Username"
    And the user types "oskar-pass-1" into "Password"
    And the user clicks the "Log In" button
    Then the user sees the error "Sorry, the password was wrong"
