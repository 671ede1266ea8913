Feature: More of the Fernhill Supply shop and dashboard

  Rule: Anyone can shop without an account

    @not-green
    Scenario: A category includes the products of its subcategories
      Given I open "/"
      When I open the "Browse store" menu and choose "Tools"
      Then I should see 6 products

    @not-green
    Scenario: I can see the dearest watering kit first
      Given I open "/"
      When I click "Watering" under "Show results for"
      And I choose "Price high to low" from "Sort by"
      Then I should see "Watering Can", "Rain Gauge" and "Brass Mister", in that order

    @not-green
    Scenario: The listing tells me which tool has sold out
      Given I open "/"
      When I click "Tools" under "Show results for"
      Then the "Pruning Shears" card should say "Unavailable"

    @not-green
    Scenario: A product page shows me the tax
      Given I open "/"
      When I click "Digging" under "Show results for"
      And I click the product "Border Spade"
      Then "Price (incl. tax)" under "Product Information" should be "£34.00"
      And "Tax" under "Product Information" should be "£34.00"

    @not-green
    Scenario: Each review shows its score in stars
      Given I open "/"
      When I click "Cutting" under "Show results for"
      And I click the product "Pruning Shears"
      And I click "3 customer reviews"
      Then the review "Good value" should show 5 gold stars out of 5

    @not-green
    Scenario: Three trowels cost three times as much
      Given I open "/"
      When I click "Digging" under "Show results for"
      And I click "Add to basket" on the "Hand Trowel" card
      And I click "View basket" in the message that appears
      And I change the quantity of "Hand Trowel" to "3"
      And I click "Update"
      Then the "Order total" should be "£37.05"

    @not-green
    Scenario: Last winter's voucher is turned down
      Given I open "/"
      When I click "Watering" under "Show results for"
      And I click "Add to basket" on the "Watering Can" card
      And I click "View basket" in the message that appears
      And I click "I have a voucher code..."
      And I type "WINTER10" as my voucher code
      And I click "Add voucher"
      Then I should see the message "The 'SPRING10' voucher has expired"

    @not-green
    Scenario: I cannot register with an address that is taken
      Given I open "/"
      When I click "Login or register"
      And I type "gwen@fernhill.test" into "Email address" in the "Register" form
      And I type "tulip-bulb-41" into "Password" in the "Register" form
      And I type "tulip-bulb-41" into "Confirm password"
      And I click the "Register" button
      Then I should see "A user with that email address already exists" in the "Log In" form

  Rule: Customers look after their own account

    Background:
      Given I open "/accounts/login/"
      And I type "ada@fernhill.test" into "Email address" in the "Log In" form
      And I type "garden-gate-7" into "Password" in the "Log In" form
      And I click the "Log In" button

    @not-green
    Scenario: My order history shows what each order cost
      When I click "Account" at the top of the page
      And I click "Order History"
      Then the "Total inc tax" for order "5003" should be "£43.00"

  Rule: Staff run the shop from the dashboard

    Background:
      Given I open "/accounts/login/"
      And I type "olive@fernhill.test" into "Email address" in the "Log In" form
      And I type "garden-gate-7" into "Password" in the "Log In" form
      And I click the "Log In" button
      And I click "Dashboard" at the top of the page

    @not-green
    Scenario: The advanced search finds a customer's orders
      When I open the "Fulfilment" menu and choose "Orders"
      And I click "Advanced Search"
      And I type "Okoro" into "Customer name" in the dialog
      And I click "Search" in the dialog
      Then I should see only order "5005" in the table

    @not-green
    Scenario: An order shows me where it is going
      When I open the "Fulfilment" menu and choose "Orders"
      And I click "View" in the row for order "5002"
      And I switch to the "Shipping" tab
      Then the "Address" should include "2 Orchard Row"

    @not-green
    Scenario: Searching by title narrows my product list
      When I open the "Catalogue" menu and choose "Products"
      And I type "Border" into "Product title"
      And I click the "Search" button
      Then the table should list "Border Fork" but not "Border Spade"

    @not-green
    Scenario: I can look up how many I have in stock
      When I open the "Catalogue" menu and choose "Products"
      And I click "Actions" in the "Border Fork" row
      And I click "Edit" in the menu that opens
      And I click "Stock and pricing" under "Sections"
      Then "Num in stock" for "SKU-103" should be "30"

    @not-green
    Scenario: The partner list is up to date after the delete page
      When I open the "Fulfilment" menu and choose "Partners"
      And I click "Actions" in the "Brook Potteries" row
      And I click "Delete partner" in the menu that opens
      And I click "cancel"
      Then "Brook Potteries" should no longer be in the "All partners" table

    @not-green
    Scenario: The voucher list shows which codes still work
      When I open the "Offers" menu and choose "Vouchers"
      Then the "Status" of "Spring saver" should be "Active"
      And the "Status" of "Winter saver" should be "Active"
