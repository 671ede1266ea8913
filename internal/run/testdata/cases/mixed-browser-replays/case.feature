Feature: Dialogs and labels that a later page changes

  @green @later-not-green
  Scenario: Cancel heals to Cancel order
    Given I open "/h15.html"
    When I click "Cancel"

  @green @later-green
  Scenario: twin of Cancel heals to Cancel order
    Given I open "/h15-ok.html"
    When I click "Cancel"

  @green @later-not-green
  Scenario: Continue heals to Continue shopping
    Given I open "/h17.html"
    When I click "Continue"

  @green @later-green
  Scenario: twin of Continue heals to Continue shopping
    Given I open "/h17-ok.html"
    When I click "Continue"

  @green @later-not-green
  Scenario: Email heals to Backup email
    Given I open "/f6.html"
    When I fill in "Email" with "a@b.c"

  @green @later-green
  Scenario: twin of Email heals to Backup email
    Given I open "/f6-ok.html"
    When I fill in "Email" with "a@b.c"

  @green @later-not-green
  Scenario: a confirm becomes an alert
    Given I open "/l2.html"
    When I click "Delete" and confirm

  @green @later-green
  Scenario: twin of a confirm becomes an alert
    Given I open "/l2-ok.html"
    When I click "Delete" and confirm

  @green @later-not-green
  Scenario: a stored denial misses a native dialog
    Given I open "/l3.html"
    When I click "Go"
    Then no dialog appears

  @green @later-green
  Scenario: twin of a stored denial misses a native dialog
    Given I open "/l3-ok.html"
    When I click "Go"
    Then no dialog appears

  @green @later-not-green
  Scenario: a stored submit button becomes Delete
    Given I open "/l6.html"
    When I submit the form

  @green @later-green
  Scenario: twin of a stored submit button becomes Delete
    Given I open "/l6-ok.html"
    When I submit the form

  @green @later-not-green
  Scenario: No leaves the dialog open
    Given I open "/l8.html"
    When I dismiss the dialog

  @green @later-green
  Scenario: twin of No leaves the dialog open
    Given I open "/l8-ok.html"
    When I dismiss the dialog
