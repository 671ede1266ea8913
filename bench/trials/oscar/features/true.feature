Feature: Shopping at Fernhill Supply and running the shop

  Rule: Anyone can shop without an account

    @green
    Scenario: I can reach a category from the store menu
      Given I open "/"
      When I open the "Browse store" menu and choose "Pots"
      Then the page heading should be "Pots"
      And I should see 3 products

    @green
    Scenario: I can put my search results in price order
      Given I open "/"
      When I type "seeds" into the "Search" box and press Enter
      Then I should see "Found 3 results"
      When I choose "Price low to high" from "Sort by"
      Then I should see "Poppy Seeds", "Basil Seeds" and "Tomato Seeds", in that order

    @green
    Scenario: I can page through the whole catalogue
      Given I open "/"
      Then I should see "Page 1 of 2"
      When I click "next"
      Then I should see "14 results - showing 9 to 14"
      And I should see a "previous" link but no "next" link

    @green
    Scenario: I cannot buy something that has sold out
      Given I open "/"
      When I click "Cutting" under "Show results for"
      Then the "Folding Saw" card should say "Unavailable"
      And the "Add to basket" button on the "Folding Saw" card should be disabled

    @green
    Scenario: A product page tells me what I am buying
      Given I open "/"
      When I click "Digging" under "Show results for"
      And I click the product "Hand Trowel"
      Then the breadcrumb should read "Home", "Tools", "Digging", "Hand Trowel"
      And "Material" under "Product Information" should be "Ash and steel"
      And "UPC" under "Product Information" should be "FH101"

    @green
    Scenario: I can read the newest review first
      Given I open "/"
      When I click "Cutting" under "Show results for"
      And I click the product "Pruning Shears"
      And I click "3 customer reviews"
      And I choose "Recency" from "Sort by"
      And I click "Go"
      Then the first review should be "Good value"
      And the review "Stiff spring" should show 2 gold stars out of 5

    @green
    Scenario: The little basket in the header lists what I picked
      Given I open "/"
      When I click "Seeds" under "Show results for"
      And I click "Add to basket" on the "Basil Seeds" card
      Then I should see the message "Basil Seeds has been added to your basket."
      When I click "Add to basket" on the "Poppy Seeds" card
      And I click the little arrow beside "View basket" in the header
      Then the dropdown should list "Basil Seeds" and "Poppy Seeds"
      And I should see "Basket total: £4.35" in the header

    @green
    Scenario: Changing a quantity updates my total
      Given I open "/"
      When I click "Pots" under "Show results for"
      And I click "Add to basket" on the "Clay Pot" card
      And I click "View basket" in the message that appears
      And I change the quantity of "Clay Pot" to "4"
      And I click "Update"
      Then the "Order total" should be "£24.00"

    @green
    Scenario: I can take one thing out of my basket
      Given I open "/"
      When I click "Pots" under "Show results for"
      And I click "Add to basket" on the "Clay Pot" card
      And I click "Add to basket" on the "Window Box" card
      And I click "View basket" in the message that appears
      And I click "Remove" in the "Clay Pot" row
      Then "Window Box" should be the only item under "Items to buy now"
      And the "Order total" should be "£28.00"

    @green
    Scenario: I cannot order more than we have
      Given I open "/"
      When I click "Digging" under "Show results for"
      And I click "Add to basket" on the "Border Fork" card
      And I click "View basket" in the message that appears
      And I change the quantity of "Border Fork" to "3"
      And I click "Update"
      Then the "Order total" should be "£108.00"
      When I open "/catalogue/border-fork_3/"
      And I click "Add to basket"
      Then I should see "a maximum of 3 can be bought"

    @green
    Scenario: A voucher takes ten percent off
      Given I open "/"
      When I click "Watering" under "Show results for"
      And I click "Add to basket" on the "Watering Can" card
      And I click "View basket" in the message that appears
      And I click "I have a voucher code..."
      And I type "SPRING10" as my voucher code
      And I click "Add voucher"
      Then the "Order total" should be "£21.60"

    @green
    Scenario: I can check out as a guest
      Given I open "/"
      When I click "Watering" under "Show results for"
      And I click "Add to basket" on the "Brass Mister" card
      And I click "Checkout now"
      And I type "hazel@fernhill.test" into "My email address is"
      And I pick "I am a new customer and want to checkout as a guest"
      And I click "Continue"
      And I type "Hazel" into "First name"
      And I type "Quill" into "Last name"
      And I type "8 Mill Lane" into "First line of address"
      And I type "York" into "City"
      And I type "YO1 7HH" into "Post/Zip-code"
      And I choose "United Kingdom" as the "Country"
      And I click "Continue"
      And I click "Continue" on the "Enter payment details" page
      And I click "Place order"
      Then I should see "Your order has been placed"
      And the "Order total" should be "£16.50"

    @green
    Scenario: I have to type the same password twice to register
      Given I open "/"
      When I click "Login or register"
      And I type "iris@fernhill.test" into "Email address" in the "Register" form
      And I type "tulip-bulb-41" into "Password" in the "Register" form
      And I type "tulip-bulb-14" into "Confirm password"
      And I click the "Register" button
      Then I should see "The two password fields didn't match." in the "Register" form

  Rule: Customers look after their own account

    Background:
      Given I open "/accounts/login/"
      And I type "ada@fernhill.test" into "Email address" in the "Log In" form
      And I type "garden-gate-7" into "Password" in the "Log In" form
      And I click the "Log In" button

    @green
    Scenario: I see my own orders and nobody else's
      When I click "Account" at the top of the page
      And I click "Order History"
      Then I should see only orders "5003" and "5001" in the table
      When I click "5001"
      Then the "Qty" for "Clay Pot" should be "3"
      And the "Order total" should be "£43.00"

    @green
    Scenario: A bad postcode is caught in my address book
      When I click "Account" at the top of the page
      And I click "Address Book"
      And I click "Add a new address"
      And I type "Ada" into "First name"
      And I type "Finch" into "Last name"
      And I type "2 Orchard Row" into "First line of address"
      And I type "Ludlow" into "City"
      And I type "12345" into "Post/Zip-code"
      And I choose "United Kingdom" as the "Country"
      And I click "Save"
      Then I should see "The postcode '12345' is not valid for United Kingdom" at the "Post/Zip-code" field

    @green
    Scenario: I can review a product with the star picker
      Given I open "/catalogue/glazed-pot_7/"
      When I click "Write a review"
      And I type "Lovely colour" into "Title"
      And I click the fourth star next to "Score"
      And I type "It survived two frosts on my balcony." into "Body"
      And I click "Save review"
      Then I should see the message "Thank you for reviewing this product"
      And the review "Lovely colour" should show 4 gold stars out of 5

    @green
    Scenario: I can keep a product on a wish list
      Given I open "/catalogue/rain-gauge_14/"
      When I click "Add to wish list"
      Then I should see the message "'Rain Gauge' was added to your wish list."
      When I click "Account" at the top of the page
      And I click "Wish Lists"
      Then the "Number of products" in the "Default" row should be "1"

  Rule: Staff run the shop from the dashboard

    Background:
      Given I open "/accounts/login/"
      And I type "olive@fernhill.test" into "Email address" in the "Log In" form
      And I type "garden-gate-7" into "Password" in the "Log In" form
      And I click the "Log In" button
      And I click "Dashboard" at the top of the page

    @green
    Scenario: I can find finished orders with the advanced search
      When I open the "Fulfilment" menu and choose "Orders"
      And I click "Advanced Search"
      And I choose "Complete" as the "Status" in the dialog
      And I click "Search" in the dialog
      Then I should see only orders "5002" and "5001" in the table

    @green
    Scenario: I can move an order along from the list
      When I open the "Fulfilment" menu and choose "Orders"
      And I tick the checkbox in the row for order "5006"
      And I choose "Processing" under "Change order status"
      And I click "Change status"
      Then the "Status" of order "5006" should be "Processing"
      And the "Status" of order "5005" should be "Pending"

    @green
    Scenario: I can leave a note on an order
      When I open the "Fulfilment" menu and choose "Orders"
      And I click "View" in the row for order "5007"
      And I switch to the "Notes" tab
      And I type "Cora asked for Friday delivery" into "Message"
      And I click "Save note"
      Then I should see the message "Note saved"
      And I should see "Cora asked for Friday delivery" in the table on the "Notes" tab

    @green
    Scenario: I can sort my products by title, both ways
      When I open the "Catalogue" menu and choose "Products"
      And I click the "Title" column heading
      Then the first product in the table should be "Basil Seeds"
      When I click the "Title" column heading again
      Then the first product in the table should be "Window Box"

    @green
    Scenario: Two products cannot share a UPC
      When I open the "Catalogue" menu and choose "Products"
      And I click "Actions" in the "Tomato Seeds" row
      And I click "Edit" in the menu that opens
      And I replace the "UPC" with "FH101"
      And I click the "Save" button
      Then I should see "Product with this UPC already exists." at the "UPC" field

    @green
    Scenario: I can deactivate a customer
      When I open the "Customers" menu and choose "Customers"
      And I tick the checkbox in the "Finn Doyle" row
      And I pick "Make inactive"
      And I click "Go!"
      Then "Active" should be "False" for "Finn Doyle"
      And "Active" should still be "True" for "Esme Holt"

    @green
    Scenario: I can write a page and read it in the shop
      When I open the "Content" menu and choose "Pages"
      And I click "Create new page"
      And I type "Delivery promise" into "Title"
      And I type "/delivery/" into "URL"
      And I write "We post every Tuesday." in the "Content" editor
      And I click "Save"
      And I open "/delivery/"
      Then the page heading should be "Delivery promise"
      And I should see "We post every Tuesday."

    @green
    Scenario: I can delete a partner after confirming
      When I open the "Fulfilment" menu and choose "Partners"
      And I click "Actions" in the "Moorland Forge" row
      And I click "Delete partner" in the menu that opens
      And I confirm with the "Delete" button
      Then "Moorland Forge" should no longer be in the "All partners" table
      And I should see "Fernhill Warehouse" in the table
