Feature: Goals

  Scenario: Treat myself
    Given I open "/"
    When I treat myself
    Then I see "1 item"
