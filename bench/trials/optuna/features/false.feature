Feature: Reviewing our optimisation studies in Optuna Dashboard

  @not-green
  Scenario: Search results follow the sort order
    Given I open "/dashboard"
    When I select "Sort ascending" from the dropdown that shows "Sort descending"
    And I type "sourdough" into the "Search study" field
    Then I should see only these study cards, in this order:
      | 2. sourdough-crust |
      | 1. sourdough-rise  |

  @not-green
  Scenario: A new study shows its direction
    Given I open "/dashboard"
    When I click the "Create" button
    And I type "tidal-turbine" into the "Study name" field
    And I select "Maximize" from the "Objective 0" dropdown
    And I click "Create" in the "New Study" dialog
    Then the "tidal-turbine" card should show "Direction: MINIMIZE"

  @not-green
  Scenario: Removing the second objective leaves the form usable
    Given I open "/dashboard"
    When I click the "Create" button
    And I click "Add" in the "New Study" dialog
    And I click "Remove" in the "New Study" dialog
    Then the "Remove" button in the dialog should be enabled

  @not-green
  Scenario: Renaming warns me about a name that is taken
    Given I open "/dashboard"
    When I click the rename icon on the "wind-tunnel" card
    And I type "delivery-routes" into the "Study name" field
    Then I should see the validation message '"wind-tunnel" is already used'

  @not-green
  Scenario: The history page shows the best value
    Given I open "/dashboard"
    When I click the "2. sourdough-crust" card
    Then the top bar should show "sourdough-crust (id=2)"
    And the "Best Trial (number=1)" card should show "52.25"

  @not-green
  Scenario: The best trials of a two-objective study are listed
    Given I open "/dashboard"
    When I click the "4. battery-pack" card
    Then I should see the heading "Pareto Front"
    And the "Best Trials" card should list exactly "Trial 0", "Trial 3" and "Trial 4"

  @not-green
  Scenario: I hide the failed trials from the trial list
    Given I open "/dashboard/studies/1/trials"
    When I click the "Filter" icon above the trial list
    And I untick "Fail (1)" in the menu
    And I press Escape
    Then I should see "7 Trials"
    And the trial list should not include "Trial 6"

  @not-green
  Scenario: The trial list marks the best trial
    Given I open "/dashboard/studies/1"
    When I click "Trials (List)" in the sidebar
    Then I should see "8 Trials"
    And "Trial 3" in the trial list should be labelled "Best Trial"

  @not-green
  Scenario: I pick a trial and read its details
    Given I open "/dashboard/studies/1/trials"
    When I click "Trial 1" in the trial list
    Then I should see the heading "Trial 1 (trial_id=2)"
    And the trial details should include:
      | Value           | 74.25      |
      | User Attributes | baker Ines |

  @not-green
  Scenario: A second click on a column header reverses the sort
    Given I open "/dashboard/studies/2/trialTable"
    When I click the "Value" column header
    And I click the "Value" column header again
    Then the table rows should be, in order:
      | Number | Value | Param flour |
      | 0      | 40.5  | rye         |
      | 1      | 66.5  | spelt       |
      | 2      | 52.25 | wheat       |

  @not-green
  Scenario: I filter the trial table by flour
    Given I open "/dashboard/studies/1/trialTable"
    When I click the filter icon in the "Param flour" column header
    And I untick "rye" in the menu
    And I press Escape
    Then the "Param flour" column should not contain "rye"
    And the table should have 6 data rows

  @not-green
  Scenario: I page through the trial table ten rows at a time
    Given I open "/dashboard/studies/3/trialTable"
    When I select "10" from the "Rows per page" dropdown
    And I click the "next page" button
    Then I should see "11–20 of 60"
    And the "previous page" button should be disabled

  @not-green
  Scenario: The note names the supplier of each flour
    Given I open "/dashboard/studies/1"
    When I click "Note" in the sidebar
    Then I should see the heading "Baking plan"
    And the "Supplier" in the "rye" row should be "Abbey Farm"

  @not-green
  Scenario: Stopping a running trial updates its label
    Given I open "/dashboard/studies/6/trials"
    When I click "Trial 1" in the trial list
    And I click the "Fail Trial" button
    Then I should not see a "Fail Trial" button
    And "Trial 1" in the trial list should be labelled "Pruned"

  @not-green
  Scenario: I choose the x-axis of the history chart
    Given I open "/dashboard/studies/2"
    When I choose the "Datetime complete" radio button
    Then the "Number" radio button should not be selected
    And the "Datetime start" radio button should be selected
