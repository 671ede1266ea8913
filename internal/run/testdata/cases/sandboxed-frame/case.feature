Feature: A frame that runs no scripts, a form with a field called "id", and type that ends in a symbol font

  Background:
    Given I open "/"

  @green
  Scenario: Each is read
    When I click "More"
    Then I should see "It weighs 2 kg"
    And I should see "2 teas" in the order summary
    And I should see "late"

  @red
  Scenario: The frame's text is denied
    Then I should not see "Your parcel is on its way"

  @red
  Scenario: The word is denied
    Then I should not see "late"
