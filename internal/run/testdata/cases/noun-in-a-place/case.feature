Feature: A noun is not just anything that a place holds

  Background:
    Given I open "/"

  @not-green
  Scenario: The other cells are no deadline
    Then I should see a deadline in the "Buy stamps" row

  @not-red
  Scenario: Nor do they disprove that there is none
    Then the "Buy stamps" row should have no deadline

  @green
  Scenario: A footnote's mark is no part of a name
    Then the "Owner" column of the "Book the van" row should be "Bo"
    When I click the "Book the van" link
    Then the URL should contain "#b"

  @not-green
  Scenario: A word more is
    Then the "Owner" column of the "Book the hall" row should be "Bo"

  @not-green
  Scenario Outline: The lines of a place are not the thing
    Then <sentence>

    Examples:
      | sentence                                      |
      | I should see a discount in the "Sencha" card  |
      | the "Sencha" card should have 2 reviews       |
      | I should see a coupon in the "Basket" section |
      | I should see a discount in the table          |

  @not-red
  Scenario: Nor do they show that it is there
    Then I should see no coupon in the "Basket" section

  @green
  Scenario: A count, a text or an empty place says more than the noun
    Then I should see 2 teas in the "Basket" section
    And the first tea in the "Basket" section should be "Oolong"
    And I should see no teas in the "Saved" section
    And I should see an errand in the table
