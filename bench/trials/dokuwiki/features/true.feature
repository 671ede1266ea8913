Feature: Support wiki

  Background:
    Given the user opens "/doku.php?id=start&do=login"
    And the user types "admin" into "Username"
    And the user types "admin-pass-1" into "Password"
    And the user clicks the "Log In" button

  @green
  Scenario: A start page link opens the article
    Given the user opens "/"
    When the user clicks the "VPN setup" link
    Then the user sees the heading "VPN setup"
    And "You are here" reads "start » kb » network » vpn"

  @green
  Scenario: The sidebar leads to the service levels
    Given the user opens "/"
    When the user clicks "Service levels" in the sidebar
    Then the "High" row shows "1 hour" under "First reply"
    And the "Normal" row shows "3 days" under "Resolution"

  @green
  Scenario: The table of contents collapses
    Given the user opens "/doku.php?id=kb:printers"
    Then the table of contents lists "Faded print"
    When the user clicks "Table of Contents"
    Then the links in the table of contents are hidden

  @green
  Scenario: A footnote pops up
    Given the user opens "/"
    When the user clicks the "Printer troubleshooting" link
    And the user hovers over the footnote mark "1)" after "toner cartridge"
    Then a popup shows "Wear gloves for this."

  @green
  Scenario: A link to a missing page is red
    Given the user opens "/"
    Then the "Scanner guide" link is red
    When the user clicks the "Scanner guide" link
    Then the user sees the heading "This topic does not exist yet"

  @green
  Scenario: Search puts the page with most hits first
    When the user types "router" into the search box
    And the user presses Enter
    Then the full-text results are "wifi", "vpn", "printers", in that order
    And the "wifi" result shows "4 Hits"

  @green
  Scenario: Search narrows to a namespace
    When the user types "password" into the search box
    And the user presses Enter
    And the user clicks the "Toggle Search Tools" button
    And the user opens the "Any namespace" menu
    And the user clicks "policies (1)" in that menu
    Then the only full-text result is "privacy"

  @green
  Scenario: Quick search suggests a page
    When the user types "refu" into the search box
    Then the "Matching pagenames" popup lists "refunds (policies)"
    When the user clicks "refunds (policies)" in the popup
    Then the user sees "Customers can ask for a refund within 30 days."

  @green
  Scenario: The sitemap expands
    When the user clicks the "Sitemap" link
    And the user clicks "kb" in the sitemap
    And the user clicks "network" in the sitemap
    Then "network" holds the pages "vpn" and "wifi"

  @green
  Scenario: Backlinks list the pages that link here
    Given the user opens "/doku.php?id=kb:network:vpn"
    When the user clicks "Backlinks" in the page tools
    Then the backlinks list has 2 entries
    And the backlinks list includes "kb:email"

  @green
  Scenario: Two revisions are compared
    Given the user opens "/doku.php?id=policies:refunds"
    When the user clicks "Old revisions" in the page tools
    Then the "Show differences between selected revisions" button is disabled
    When the user ticks the checkbox of the "first draft" revision
    And the user ticks the checkbox of the "longer window" revision
    And the user clicks the "Show differences between selected revisions" button
    Then the left side shows "within 14 days"
    And the right side shows "within 21 days"

  @green
  Scenario: An old revision opens with a warning
    Given the user opens "/doku.php?id=policies:refunds"
    When the user clicks "Old revisions" in the page tools
    Then the "longer window" revision is by "carla"
    When the user clicks "policies:refunds" in the "first draft" row
    Then the user sees "This is an old revision of the document!"
    And the user does not see "Gift cards are excluded."

  @green
  Scenario: Recent changes of a namespace are newest first
    When the user clicks "Service levels" in the sidebar
    And the user clicks the "Recent Changes" link
    Then the changed pages are "policies:refunds", "policies:sla", "policies:privacy", from top to bottom

  @green
  Scenario: A new page is saved
    Given the user opens "/doku.php?id=notes:headsets"
    When the user clicks "Create this page" in the page tools
    And the user types "Spare headsets are in **locker 12**." into the editor
    And the user clicks the "Save" button
    Then the user sees "Spare headsets are in locker 12."
    And "locker 12" is bold

  @green
  Scenario: One section is edited
    Given the user opens "/doku.php?id=notes:handover"
    When the user clicks the "Edit" button of the "Reminders" section
    Then the editor does not contain "Three tickets are open."
    When the user replaces the text in the editor with "Water the plants."
    And the user clicks the "Save" button
    Then the user sees "Three tickets are open."
    And the user sees "Water the plants."
    And the user does not see "Lock the cabinet."

  @green
  Scenario: The toolbar formats a selection
    Given the user opens "/doku.php?id=notes:bold_try"
    When the user clicks "Create this page" in the page tools
    And the user types "urgent" into the editor
    And the user selects all the text in the editor
    And the user clicks "Bold Text" in the editor toolbar
    Then the editor contains exactly "**urgent**"
    When the user clicks the "Preview" button
    Then the preview shows "urgent" in bold

  @green
  Scenario: The link wizard inserts a link
    Given the user opens "/doku.php?id=notes:wizard_try"
    When the user clicks "Create this page" in the page tools
    And the user clicks "Internal Link" in the editor toolbar
    And the user types "rota" into "Link to:" in the "Link Wizard" dialog
    And the user clicks "team:rota" in the dialog
    Then the "Link Wizard" dialog is closed
    And the editor contains exactly "[[team:rota|On-call rota]]"

  @green
  Scenario: Emptying a page deletes it
    Given the user opens "/doku.php?id=notes:fax"
    When the user clicks "Edit this page" in the page tools
    And the user clears the editor
    And the user types "line closed" into "Edit summary"
    And the user clicks the "Save" button
    Then the user sees the heading "This page does not exist anymore"
    And the user does not see "The fax line closed in May."

  @green
  Scenario: Media files sort by date
    When the user clicks the "Media Manager" link
    And the user clicks "kb" under "Namespaces"
    Then the files are listed in the order "cabling.png", "rear_tray.png", "toner.png"
    When the user clicks the "Date" sort button
    Then the files are listed in the order "rear_tray.png", "toner.png", "cabling.png"

  @green
  Scenario: The user list filters by group
    When the user clicks the "Admin" link
    And the user clicks the "User Manager" link
    And the user types "leads" into the filter box under "Groups"
    And the user presses Enter
    Then the user list shows only "bruno" and "devi"
    And the "devi" row shows "Devi Raman" under "Real Name"

  @green
  Scenario: An account is deleted after a confirmation
    When the user clicks the "Admin" link
    And the user clicks the "User Manager" link
    And the user ticks the checkbox in the "gustav" row
    And the user clicks "Delete Selected" and accepts the confirmation
    Then the user sees "1 users deleted"
    And the user list has no "gustav" row

  @green
  Scenario: A wrong password is refused
    When the user clicks the "Log Out" link
    And the user types "emil" into "Username"
    And the user types "not-my-password" into "Password"
    And the user clicks the "Log In" button
    Then the user sees the error "Sorry, username or password was wrong."

  @green
  Scenario: An agent cannot read internal pages
    When the user clicks the "Log Out" link
    And the user types "carla" into "Username"
    And the user types "carla-pass-1" into "Password"
    And the user clicks the "Log In" button
    Then the user sees "Logged in as: Carla Mendes (carla)"
    When the user clicks "Escalation contacts" in the sidebar
    Then the user sees the heading "Permission Denied"
    And the user does not see "extension 4410"

  @green
  Scenario: Registration needs matching passwords
    When the user clicks the "Log Out" link
    And the user clicks "Register" at the top of the page
    And the user types "ines" into "Username"
    And the user types "ines-pass-1" into "Password"
    And the user types "ines-pass-2" into "once again"
    And the user types "Ines Duarte" into "Real name"
    And the user types "ines@harbour.example" into "E-Mail"
    And the user clicks the "Register" button
    Then the user sees the error "The two given passwords are not identical, please try again."

  @green
  Scenario: A profile change needs the current password
    When the user clicks "Update Profile" at the top of the page
    And the user types "Astrid Berg" into "Real name"
    And the user types "not-my-password" into "Confirm current password" in the "User Profile" box
    And the user clicks the "Save" button
    Then the user sees the error "Sorry, the password was wrong"
    And the user sees "Logged in as: Astrid Holm (admin)"
