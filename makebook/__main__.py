if __name__ == "__main__":  # workers import this module too, and need none of it
    from makebook.cli import main

    main()
