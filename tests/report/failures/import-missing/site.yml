- hosts: localhost
  gather_facts: false
  tasks:
    - ansible.builtin.import_tasks: absent.yml
