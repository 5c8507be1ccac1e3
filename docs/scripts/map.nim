# For the save of release 1.1.0, which has some stages passed and a reversed ribbon.
ribbon 87654321
press D 534
screenshot map.png
