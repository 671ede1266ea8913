Feature: A server that lets only some in

  @passed
  Scenario: The app, and then another origin
    Given I open "/private.html"
    Then I should see "Mail answers 200"
    When I click "Partner"
    Then I should see "Partner got nothing"
