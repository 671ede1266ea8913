Feature: A heading does not show that its form is still there

  @green @later-not-green
  Scenario: Another form takes its place
    Given I open "/"
    Then I should see the "Payment" form
