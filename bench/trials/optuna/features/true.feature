Feature: Following our optimisation studies in Optuna Dashboard

  @green
  Scenario: Searching narrows the study list
    Given I open "/dashboard"
    When I type "sourdough" into the "Search study" field
    Then I should see only these study cards, in this order:
      | 2. sourdough-crust |
      | 1. sourdough-rise  |

  @green
  Scenario: Sorting ascending puts the oldest study first
    Given I open "/dashboard"
    When I select "Sort ascending" from the dropdown that shows "Sort descending"
    Then the first study card should be "1. sourdough-rise"
    And the "4. battery-pack" card should show "Direction: MINIMIZE, MAXIMIZE"

  @green
  Scenario: I create a study with two objectives
    Given I open "/dashboard"
    When I click the "Create" button
    And I type "solar-roof" into the "Study name" field
    And I click "Add" in the "New Study" dialog
    And I select "Maximize" from the "Objective 1" dropdown
    And I click "Create" in the "New Study" dialog
    Then the "solar-roof" card should show "Direction: MINIMIZE, MAXIMIZE"

  @green
  Scenario: A study name cannot be used twice
    Given I open "/dashboard"
    And I can see the "battery-pack" card
    When I click the "Create" button
    And I type "battery-pack" into the "Study name" field
    Then I should see the validation message '"battery-pack" is already used'
    And the "Create" button in the dialog should be disabled

  @green
  Scenario: The last objective of a new study cannot be removed
    Given I open "/dashboard"
    When I click the "Create" button
    And I click "Add" in the "New Study" dialog
    Then the "Remove" button in the dialog should be enabled
    When I click "Remove" in the "New Study" dialog
    Then I should not see "Objective 1"
    And the "Remove" button in the dialog should be disabled

  @green
  Scenario: Cancelling a rename keeps the old name
    Given I open "/dashboard"
    When I click the rename icon on the "draft-pricing" card
    And I type "spring-pricing" into the "Study name" field
    And I click "Cancel" in the dialog
    Then I should not see "Please enter the new study name."
    And I should see the heading "10. draft-pricing"
    And I should not see "spring-pricing"

  @green
  Scenario: I delete a study after confirming
    Given I open "/dashboard"
    When I click the trash icon on the "old-prototype" card
    Then I should see "Are you sure you want to delete a study (id=9)?"
    When I click "Yes" in the "Delete study" dialog
    Then a "Success to delete a study (id=9)" toast should appear
    And the "old-prototype" card should disappear

  @green
  Scenario: A study opens on its history, with the best trial and the attributes
    Given I open "/dashboard"
    When I click the "1. sourdough-rise" card
    Then the top bar should show "sourdough-rise (id=1)"
    And the "Best Trial (number=5)" card should show "92.75"
    And the "Study User Attributes" table should contain:
      | Key     | Value          |
      | owner   | Priya Raman    |
      | kitchen | Harbour Street |

  @green
  Scenario: I drill down from the best trial to its details
    Given I open "/dashboard/studies/1"
    When I click "Details" in the "Best Trial (number=5)" card
    Then I should see the heading "Trial 5 (trial_id=6)"
    And the trial details should include:
      | Value           | 92.75       |
      | User Attributes | baker Priya |

  @green
  Scenario: A two-objective study lists the trials on its Pareto front
    Given I open "/dashboard"
    When I click the "4. battery-pack" card
    Then I should see the heading "Pareto Front"
    And the "Best Trials" card should list exactly "Trial 0", "Trial 2" and "Trial 4"

  @green
  Scenario: I move around with the sidebar and come back home
    Given I open "/dashboard/studies/2"
    When I click "Analytics" in the sidebar
    Then I should see the heading "Hyperparameter Relationships"
    When I click "Trials (List)" in the sidebar
    Then I should see "3 Trials"
    When I click the home icon in the top bar
    Then the "Search study" field should be empty

  @green
  Scenario: The history chart can be plotted against start time
    Given I open "/dashboard/studies/1"
    When I choose the "Datetime start" radio button
    Then the "Number" radio button should not be selected
    And the x-axis of the "History" chart should be titled "Time"

  @green
  Scenario: I hide the pruned trials from the trial list
    Given I open "/dashboard/studies/1/trials"
    When I click the "Filter" icon above the trial list
    And I untick "Pruned (2)" in the menu
    And I press Escape
    Then I should see "6 Trials"
    And the trial list should not include "Trial 2"

  @green
  Scenario: I read a trial's duration in seconds
    Given I open "/dashboard/studies/1/trials"
    When I click "Trial 3" in the trial list
    Then the "Duration" of the trial should be "33000"
    When I select "s" from the "Time Unit" dropdown
    Then the "Duration" of the trial should be "33"

  @green
  Scenario: Sorting the trial table by value brings the highest to the top
    Given I open "/dashboard/studies/2"
    When I click "Trials (Table)" in the sidebar
    And I click the "Value" column header
    Then the table rows should be, in order:
      | Number | Value | Param flour |
      | 1      | 66.5  | spelt       |
      | 2      | 52.25 | wheat       |
      | 0      | 40.5  | rye         |

  @green
  Scenario: I filter the trial table by state
    Given I open "/dashboard/studies/1/trialTable"
    When I click the filter icon in the "State" column header
    And I untick "Complete" in the menu
    And I press Escape
    Then the table should have 3 data rows
    And the "State" column should not contain "Complete"

  @green
  Scenario: A long trial table is paged
    Given I open "/dashboard/studies/3/trialTable"
    And I can see "1–50 of 60"
    When I click the "next page" button
    Then I should see "51–60 of 60"
    And the table should have 10 data rows
    And the "next page" button should be disabled

  @green
  Scenario: A table row links to its trial
    Given I open "/dashboard/studies/1/trialTable"
    When I click the link icon in the "Detail" column of the row whose "Value" is "88.5"
    Then I should see the heading "Trial 3 (trial_id=4)"
    And the "Parameter" of the trial should include "flour spelt"

  @green
  Scenario: A study note is rendered as Markdown
    Given I open "/dashboard/studies/1"
    When I click "Note" in the sidebar
    Then I should see the heading "Baking plan"
    And the word "overnight" should be in bold
    And the "Supplier" in the "spelt" row should be "Abbey Farm"

  @green
  Scenario: A note that I save survives a reload
    Given I open "/dashboard/studies/11/note"
    When I click the pencil icon on the note
    And I type the following into the Markdown editor:
      """
      ## Pigment order
      Buy more cobalt blue.
      """
    And I click the "Save" button
    Then a "Success to save the note" toast should appear
    When I reload the page
    Then I should see the heading "Pigment order"
    And I should see "Buy more cobalt blue."

  @green
  Scenario: I fail a trial that is still running
    Given I open "/dashboard/studies/5/trials"
    When I click "Trial 1" in the trial list
    And I click the "Fail Trial" button
    Then "Trial 1" in the trial list should be labelled "Fail"
    And I should not see a "Fail Trial" button

  @green
  Scenario: I score a trial by hand
    Given I open "/dashboard/studies/8/trials"
    And I can see "How did the cup taste?"
    When I choose the "Superb" radio button
    And I click the "Submit" button
    Then "Trial 0" in the trial list should be labelled "Complete"
    And the "Value" of the trial should be "9"

  @green
  Scenario: Studies with different numbers of objectives cannot be compared
    Given I open "/dashboard"
    When I click the "Compare" link
    Then the top bar should show "Compare Studies (Experimental)"
    When I shift-click "4. battery-pack" in the list of studies
    Then a "You can only compare studies that has the same number of objectives." toast should appear

  @green
  Scenario: I switch to dark mode
    Given I open "/dashboard"
    When I click "Dark Mode" in the sidebar
    Then the page background should be dark

  @green
  Scenario: I open and dismiss the settings
    Given I open "/dashboard"
    When I click "Settings" in the sidebar
    Then I should see the heading "Plotly Color Scales"
    And the dropdown under "Light Mode" should show "Default"
    When I press Escape
    Then I should not see "Plotly Color Scales"
