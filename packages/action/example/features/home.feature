Feature: Home page

  @smoke
  Scenario: The shop greets its visitors
    Given I open "/"
    Then I should see "Welcome to the tea shop"
