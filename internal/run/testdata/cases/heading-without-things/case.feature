Feature: A heading or a caption does not show that its thing is there

  Background:
    Given I open "/"

  @green
  Scenario: True sentences
    Then I should see a loan
    And I should see the town
    And I should see the balance
    And I should see the basket
    And I should see the fines section
    And I should not see a fine
    And there is no website

  @not-green
  Scenario Outline: False sentences
    Then <sentence>

    Examples:
      | sentence                      |
      | I should see a fine           |
      | the fines are listed          |
      | I should see a hold           |
      | I should see some reviews     |
      | I should see a website        |
      | I should see a card number    |
      | the card number is not empty  |
      | I should see no notifications |
