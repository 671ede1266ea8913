@passed
Feature: Goals that a model can reach

  Scenario Outline: Slots with <chore>
    Given I open "/chores"
    When I jot down "<chore>"
    And I jot down "Rest"
    Then I should see "<chore>"
    And I should see "2 left"

    Examples:
      | chore     |
      | Wash up   |
      | Mow lawn  |
      | Pay rent  |

  Scenario: A control that shows on hover
    Given I open "/chores?chore=Sweep&chore=Dust&chore=Iron"
    When I get rid of "Dust"
    And I get rid of "Sweep"
    Then I should see "1 left"
    And I should see "Iron"

  Scenario: A second look
    Given I open "/chores?chore=Sweep"
    When I start afresh
    Then I should see "0 left"

  Scenario: A name for what is yet to come
    Given I open "/chores?chore=Sweep"
    When I throw everything away
    Then I should see "0 left"

  Scenario: Rows
    Given I open "/chores"
    And I have jotted down these:
      | Sweep |
      | Dust  |
    And I have jotted down these:
      | Iron |
      | Mend |
      | Cook |
    Then I should see "5 left"
    And I should see "Cook"

  Scenario: Rows under a header
    Given I open "/teas"
    When these people order:
      | Name | Town  |
      | Ada  | Leeds |
      | Bo   | Oslo  |
    Then I should see "For Ada of Leeds. For Bo of Oslo."

  Scenario Outline: Pairs with <name>
    Given I open "/teas"
    When somebody orders like so:
      | Name | <name> |
      | Town | <town> |
      | Gift | yes    |
    Then I should see "For <name> of <town>, wrapped."

    Examples:
      | name | town  |
      | Ada  | Leeds |
      | Bo   | Oslo  |

  Scenario: A condition that holds
    Given I open "/chores?banner"
    When I deal with cookies if they ask
    Then I should see "Cookies accepted"

  Scenario: A condition that does not hold
    Given I open "/chores"
    When I deal with cookies if they ask
    And I wave off any cookie notice
    Then I should not see "Cookies accepted"

  Scenario: A condition from a page where it may not have held
    Given I open "/chores?banner"
    When I wave off any cookie notice
    Then I should see "Cookies accepted"

  Scenario: An inferred check
    Given I open "/teas"
    When I click "Order"
    Then the purchase went through

  Scenario: An inferred check that nothing has changed
    Given I open "/chores?chore=Sweep&chore=Dust"
    When I click "More"
    Then my chores still await me

  Scenario: A check with the step's values
    Given I open "/teas"
    Then "Sencha" goes for "6.50"
    And "Oolong" goes for "9.00"

  Scenario: Memory and position
    Given I open "/teas"
    When I buy whichever tea comes first
    Then that same tea awaits payment
    And the "Basket" section should contain "Assam"

  Scenario: Memory and position on another page
    Given I open "/teas?reversed"
    When I buy whichever tea comes first
    Then that same tea awaits payment
    And the "Basket" section should contain "Oolong"

  Scenario: Made-up data
    Given I open "/chores"
    When I think of something to do
    Then I should see "${random.word}"

  Scenario Outline: Only here with <chore>
    Given I open "/chores?chore=Sweep&chore=Dust"
    When I tick the checkbox next to "<chore>"
    And I am rid of that one
    Then I should see "<other>"
    But I should not see "<chore>"

    Examples:
      | chore | other |
      | Sweep | Dust  |
      | Dust  | Sweep |
