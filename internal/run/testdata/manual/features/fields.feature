Feature: Fields, dropdowns, checkboxes and keys

  Scenario: Text fields
    Given I open "/fields"
    When I fill in "Email" with "ada@example.com"
    And I fill in "ada" for "User"
    And they enter Mill Lane as the Street
    And I enter card holder "Ada"
    And set Quantity to 3
    And I type the name "Ada" into the Name field
    And I append " twice" to the Title field
    And I move the Volume slider to 7
    And I leave "Phone" empty
    Then the form shows:
      | Email       | ada@example.com |
      | User        | ada             |
      | Street      | Mill Lane       |
      | Card holder | Ada             |
      | Quantity    | 3               |
      | Name        | Ada             |
      | Title       | Ring twice      |
      | Volume      | 7               |
    And the "Phone" field is empty
    When I enter an invalid email "ada@"
    Then the "Email" field is "ada@"
    When I leave the Email field
    Then I should see "Left the address"
    When Enter email ada@example.com
    Then the "Email" field is "ada@example.com"
    When I clear the "Email" field
    And Fill email with ada@example.com and password with Secret123!
    And I submit the form
    Then I should see "Sent ada@example.com with Secret123!"

  Scenario: Searching
    Given I open "/search"
    When she types "Assam"
    Then the "Find a tea" field is "Assam"
    When I replace the text in the focused field with "Earl Grey"
    Then the "Find a tea" field is "Earl Grey"
    When I type "Sencha" into "Find a tea"
    And I press Enter
    Then I should see "Results for Sencha"
    When I search for "lamp"
    Then I should see "Results for lamp"
    When I clear the Search field
    Then the "Find a tea" field is empty
    And the Search field has the placeholder "Find a tea"

  Scenario: Forms from tables
    Given I open "/address"
    When I fill in the form:
      | Name    | Ada    |
      | Country | Norway |
    Then the "Name" field is "Ada"
    And "Norway" is selected in the Country dropdown
    When I fill in the "Address" section with:
      | Street      | Town  | Postcode |
      | 1 Mill Lane | Leeds | LS1 4AB  |
    And I fill in "Town" with "Ghent" in the "Billing" section
    Then the "Street" field is "1 Mill Lane"
    And the Postcode field should have the value "LS1 4AB"
    And the "Town" field in the "Address" section is "Leeds"
    And the "Town" field in the "Billing" section is "Ghent"
    When I open "/journey"
    And I enter "Ghent" into both text fields
    Then the "From" field is "Ghent"
    And the "To" field is "Ghent"

  Scenario: Codes and files
    Given I open "/uploads"
    When I type the one-time code for "${TOTP_SECRET}" into "Code"
    Then I should see "The code is right"
    When I upload "photo.png" to "Avatar"
    Then I should see "Upload 1 is photo.png"
    When I attach the file "cv.pdf"
    Then I should see "Upload 2 is cv.pdf"
    When Upload media/photo.png to Avatar
    Then I should see "Upload 3 is photo.png"
    When Click choose file and select media/photo.png
    Then I should see "Upload 4 is photo.png"

  Scenario: Choices
    Given I open "/choices"
    When I select "Green" from "Kind"
    And they pick Express from the Delivery list
    And I choose "250 g" for "Weight"
    And I select country "Norway"
    And I select size as Large
    And I deselect "Mint" from "Flavours"
    And I tick "Keep me signed in"
    And they turn on "Order updates"
    And I tick the checkbox next to "Sencha"
    And I tick only "Weekly"
    And I uncheck "Remember me"
    And I check "Gift wrap"
    Then I should see "kind=Green delivery=Express weight=250 g country=Norway size=Large flavours=Lemon keep=on updates=on wrap=on tea=Sencha news=Weekly;"
    When I select "Sweden" from "Country"
    Then "Sweden" is selected in the Country dropdown
    When I set "Country" to "Norway"
    Then "Norway" is selected in the Country dropdown
    When I open "/journey"
    And I select the "Express" radio button
    Then the "Express" radio button is checked

  Scenario: Keys
    Given I open "/keys"
    When she hits the down arrow key
    Then I should see "Key ArrowDown"
    When I press Delete
    Then I should see "Clicked the button"
    When I press Ctrl+A in the editor
    And I press the Delete key
    Then the editor is empty
    When I type "Dear" into the editor
    And I type " Ada" into the editor
    Then the editor contains "Dear Ada"
    When I select all the text in the editor
    And I press the Delete key
    Then the editor is empty
    When I click "First"
    And I press Tab twice
    Then the "Third" button has focus
