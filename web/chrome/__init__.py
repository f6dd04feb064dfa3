"""What stands round the table and follows it: header, buttons, notice, result, address."""
