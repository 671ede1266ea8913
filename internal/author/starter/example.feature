Feature: Example

  Scenario: The home page opens
    Given I open "/"
    Then I should not see "Internal Server Error"
    # Now check something that only your app shows:
    # And I should see "Welcome"
