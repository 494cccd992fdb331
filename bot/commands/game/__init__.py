"""Score-keeping: `/game`, its buttons, `/need` and `/settle`."""
