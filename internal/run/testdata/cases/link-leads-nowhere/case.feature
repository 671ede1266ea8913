Feature: Going to a page by its link

  Background:
    Given I open "/"

  @green
  Scenario: the link loads another document
    When I go to the Orders page

  @green
  Scenario: the link draws another view at the same address
    When I go to the "Reports" page

  @green
  Scenario: the link is to the page that is open
    When I go to the "Overview" page

  @green
  Scenario: the view is open already
    When I go to the "Reports" page
    And I go to the "Reports" page

  @green
  Scenario: the link opens a tab
    When I go to the "Manual" page

  @green
  Scenario: a click promises no other page
    When I click "Billing"

  @not-green
  Scenario: the link has no address
    When I go to the Billing page

  @not-green
  Scenario: the link only marks itself
    When I navigate to "Team"

  @not-green
  Scenario: a script holds the link back
    When I open the "Invoices" page

  @not-green
  Scenario: the page is not there
    When I go to the "Archive" page

  @green @later-not-green
  Scenario: the link dies in a later release
    When I go to the "Stock" page
