Feature: Hang

  Scenario: Waiting
    Given I open "/"
    When I send a GET request to "/hang"
    Then the response status is 200
