Feature: A banner among other sections

  Background:
    Given I open "/banners"

  @passed
  Scenario: The banner is the one that the page calls so
    Then I should see the banner
    And the banner shows "Closed today"
    And the banner does not show "Join our club"

  @failed
  Scenario: Another section does not stand in for it in a negative check
    Then the banner does not show "Closed today"

  @failed @blocked
  Scenario: A form is no proof of a banner
    When I click "Hide"
    Then I should see the banner
