Feature: With a model

  Scenario: Description
    Given I open "/"
    When I click "New test"
    And I fill in "Name" with "Described"
    And I choose "Description"
    And I fill in "Text" with "There is a way to brew."
    And I click "Create test"
    Then the URL should end with "/tests/described.feature"
    And I should see 'I see the "Brew" button'

  Scenario: Mix keeps the steps, though the model first drops one
    Given I open "/"
    When I click "New test"
    And I fill in "Name" with "Mixed"
    And I choose "Mix"
    And I fill in "Text" with "Open the kitchen, and expect tea after this:"
    And I press Enter
    And the keyboard enters 'When I click "Brew"'
    And I click "Create test"
    Then the URL should end with "/tests/mixed.feature"
    And I should see 'When I click "Brew"'

  Scenario: Explore
    Given I open "/"
    When I click "Explore"
    And I fill in "Objective" with "Brew a tea"
    And I fill in "Save as a test" with "Brewing"
    And I click "Start"
    Then I should see "reached, 1 finding"
    And I should see "The pot is cracked"
    And I should see the "Enlarge the screenshot" button
    When I press Escape
    Then I should see "brewing.feature"
