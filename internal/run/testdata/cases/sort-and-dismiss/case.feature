Feature: Sorting, dismissing and going to a page must have their results

  Background:
    Given I open "/"

  @green
  Scenario: The rows move, or are in order already
    When I sort by Tea
    And I sort by Price
    Then the first row should contain "Oolong"

  @green
  Scenario: A choice goes by its name without its price or time
    When I choose "Courier"
    Then "Courier (1 day)" is selected
    And the "Post" radio button is not selected
    And "Sales" and "Stores" are selected in "Teams"

  @not-green
  Scenario Outline: Nothing comes of it
    When <action>
    Then I should see "Assam"

    Examples:
      | action                     |
      | I sort by Bags             |
      | I dismiss the alert        |
      | I go to the Suppliers page |

  @red
  Scenario: An option that was never chosen is taken out
    When I deselect "Help" from "Teams"
    Then I should see "Assam"
