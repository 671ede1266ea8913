Feature: Radio buttons of one name are a group under the text before them

  Background:
    Given I open "/"

  @green
  Scenario: A column has the same name
    When I select "India" from "Origin"
    Then the "Origin" field should be "India"
    And the "Packed in" field should be "Any"

  @red
  Scenario: The choice is another group's
    When I select "Kent" from "Origin"
    Then the "Packed in" field should be "Kent"

  @red
  Scenario: The other group is left as it was
    When I select "India" from "Origin"
    Then the "Packed in" field should be "India"
