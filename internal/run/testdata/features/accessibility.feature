Feature: Accessibility, with no known violations

  @passed
  Scenario: A section
    Given I open "/audit?add=image"
    Then the "Billing" section has no accessibility violations
