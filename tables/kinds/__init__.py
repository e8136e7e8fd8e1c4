"""What a kind of table decides. Each kind itself lives in an app above this one."""
