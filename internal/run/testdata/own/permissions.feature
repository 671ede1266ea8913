Feature: What a page asks of the browser

  Background:
    Given I open "/near.html"

  @geolocation
  Scenario: The position
    When I click "Find me"
    Then I should see "At -33.87, 151.21"

  @permissions
  Scenario: Notifications
    When I click "Alert me"
    Then I should see "Alerts granted"
