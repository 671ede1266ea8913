Feature: An action proves its result

  Background:
    Given I open "/stubborn"

  @passed
  Scenario: A field may space out what it is given
    When I fill in "Card" with "12345678"
    Then the "Card" field has the value "1234 5678"

  @passed
  Scenario: A result may come late
    When I check "Newsletter"
    Then the "Newsletter" checkbox is checked

  @passed
  Scenario: An option goes by its label, and by its value only if no label fits
    When I select "2" from "Floor"
    Then I should see "Floor 2"
    When I select "top" from "Floor"
    Then I should see "Floor Roof"

  @passed @breaks
  Scenario: A field that stops taking text
    When I fill in "Nickname" with "Ada"

  @failed
  Scenario: A field cuts the text short
    When I fill in "Code" with "ABCDEF"

  @failed
  Scenario: A field drops the letters
    When I type "ten" into "Amount"

  @failed
  Scenario: A field fills itself again
    When I clear "Town"

  @failed
  Scenario: A dropdown goes back
    When I select "Large" from "Size"

  @failed
  Scenario: A box stays clear
    When I check "Gift wrap"

  @failed
  Scenario: A section stays shut
    When I expand "Delivery"
