"""What only reads the files and folders of earlier releases. A newcomer can pass it by."""
