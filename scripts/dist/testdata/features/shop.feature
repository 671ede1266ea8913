Feature: Shop

  @passes
  Scenario: It's $(open)
    Given I open "/"
    Then I should see "Welcome to the tea shop"

  @fails
  Scenario: Coffee
    Given I open "/"
    Then I should see "Coffee"
